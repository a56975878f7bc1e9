resource: eks_access_entry
description: Lets an IAM user or role into a cluster.
id: "{cluster_name}:{+principal_arn}"
import: ["{cluster_name}:{+principal_arn}@{region}", "{cluster_name}:{+principal_arn}"]
identity:
  region: "{region}"
  account_id:
    - { if: not (provider.skip_credentials_validation and provider.skip_requesting_account_id), value: "{session.account_id}" }
    - ""

lifecycle:
  paths: { entry: "clusters/{cluster_name}/access-entries/{principal_arn}" }
  timeouts: { create: 10m, delete: 10m }
  retry: { status: 400, contains: invalid principal }
  create:
    post: clusters/{cluster_name}/access-entries
    send: object
    body: { clientRequestToken: "{uuid()}" }
    select: accessEntry
  read: { get: "{entry}", select: accessEntry }
  update:
    - { use: tags, with: { owner: "{access_entry_arn}" } }
    - { fields: [kubernetes_groups, user_name], post: "{entry}", send: fields, body: { clientRequestToken: "{uuid()}" } }
  delete: { delete: "{entry}" }

include: [in_cluster, tagged]
fields:
  principal_arn: { type: string, required: true, immutable: true, pattern: '^arn:aws[a-z-]*:[^:]+:[^:]*:[^:]*:.+$', description: The user or role. }
  type:
    description: "`STANDARD` for people and programs, or the kind of node that has the role."
    values: [STANDARD, EC2, EC2_LINUX, EC2_WINDOWS, FARGATE_LINUX, HYBRID_LINUX, HYPERPOD_LINUX]
    default: STANDARD
    immutable: true
  kubernetes_groups: { type: set<string>, computed: true, zero: omitted, description: The groups that it is in for Kubernetes. }
  user_name: { type: string, api: username, computed: true, description: Its name for Kubernetes. }

  access_entry_arn: { type: string, output: true, description: The entry's ARN. }
  created_at: { type: string, output: true, read_as: "{timestamp(created_at)}", description: When it was made. }
  modified_at: { type: string, output: true, volatile: true, read_as: "{timestamp(modified_at)}", description: When it last changed. }
