resource: cluster_wait
description: Waits until a cluster is ready, so that other resources can depend on that. It changes nothing in OCM.

lifecycle:
  timeouts: { create: 6h, update: 6h }
  fixed_timeouts: true
  create: &wait { use: await_cluster, with: { address: "clusters/{cluster}" }, timeout: "{timeout ?? 60}m" }
  read: { get: "clusters/{cluster}" }
  update: { <<: *wait, fields: timeout }
  delete: { stop: true }

fields:
  cluster: { type: string, required: true, immutable: true, pattern: \S, api: { read: id }, description: The cluster's id. }
  timeout: { type: int, min: 1, in: path, description: The most minutes to wait. Unset means 60. }
  ready: { type: bool, value: true, description: "Always `true`, since a wait that does not end well is an error." }
