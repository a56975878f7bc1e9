data_source: log_forwarders
description: All the log forwarders of a cluster with a hosted control plane.
lifecycle:
  read: { get: "clusters/{cluster}/control_plane/log_forwarders", select: items, pages: { number: page } }
fields:
  cluster: { type: string, required: true, in: path, pattern: \S, description: The cluster's id. }
  items:
    type: list
    description: The forwarders.
    output: true
    include: log_route
    fields:
      id: { type: string, description: The id that OCM gave it. }
      cluster_id: { type: string, value: "{root.cluster}", description: The same as `cluster`. }
