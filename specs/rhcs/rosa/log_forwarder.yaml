resource: log_forwarder
description: Sends logs of a hosted control plane to S3 or CloudWatch.
import: "{cluster},{id}"
include: [in_cluster, log_route]

lifecycle:
  paths: { forwarders: "clusters/{cluster}/control_plane/log_forwarders" }
  timeouts: { create: 80m }
  fixed_timeouts: true
  before_create: { use: await_parent }
  create: { post: "{forwarders}" }
  read: { get: "{forwarders}/{id}" }
  update: { patch: "{forwarders}/{id}", send: object }
  # It has no name, so its destination tells it from the others.
  find:
    get: "{forwarders}"
    select: items
    where: { s3.bucket_name: "{s3.bucket_name}", cloudwatch.log_group_name: "{cloudwatch.log_group_name}" }

constants: { kind: LogForwarder }

fields:
  id: { type: string, output: true, description: The id that OCM gave it. }

rules:
  - exactly_one_of: [s3, cloudwatch]
  - if: not (configured(applications) or configured(groups))
    error: Give `applications` or `groups` at least one entry.
