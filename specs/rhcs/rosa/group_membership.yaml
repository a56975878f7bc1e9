resource: group_membership
description: A user's place in one of a cluster's groups of administrators.
deprecated: Red Hat is retiring this resource. Manage groups in the cluster itself.
import: "{cluster},{group},{user}"
include: in_cluster

lifecycle:
  paths: { users: "clusters/{cluster}/groups/{group}/users" }
  timeouts: { create: 80m }
  fixed_timeouts: true
  before_create: { use: await_parent }
  create: { post: "{users}" }
  read: { get: "{users}/{user}" }

constants: { kind: User }

fields:
  id: { type: string, output: true, description: The same as `user`. }
  group: { type: string, required: true, immutable: true, in: path, description: "`cluster-admins` or `dedicated-admins`." }
  user: { type: string, required: true, immutable: true, api: id, description: The user's name. }
