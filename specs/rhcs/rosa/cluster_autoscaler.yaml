resource: cluster_autoscaler
description: How the autoscaler of a classic cluster adds and removes nodes.
include: autoscaler

lifecycle:
  timeouts: { create: 80m }
  fixed_timeouts: true
  before_create: { use: await_parent }
  create: { post: "clusters/{cluster}/autoscaler" }
  read: { get: "clusters/{cluster}/autoscaler" }
  update: { patch: "clusters/{cluster}/autoscaler", send: object }

fields:
  balance_similar_node_groups: { type: bool, description: Keeps pools with the same machine type and labels at the same size. }
  balancing_ignored_labels: { type: list<string>, description: Labels that do not count in that comparison. }
  skip_nodes_with_local_storage: { type: bool, description: Never removes a node whose pods have local storage. }
  ignore_daemonsets_utilization: { type: bool, description: Leaves daemon sets out of a node's load. }
  log_verbosity: { type: int, min: 0, description: How much the autoscaler logs. }
  resource_limits:
    description: Limits for the whole cluster.
    fields:
      max_nodes_total: { type: int, description: "The most nodes, of all kinds." }
      cores: { type: range, description: The number of cores. }
      memory: { type: range, description: The memory in GiB. }
      gpus:
        type: list
        description: The number of GPUs of each type.
        min_items: 1
        fields:
          type: { type: string, required: true, description: "The type, such as `nvidia.com/gpu`." }
          range: { type: range, required: true }
  scale_down:
    description: When nodes are removed.
    fields:
      enabled: { type: bool, description: Whether they are at all. }
      utilization_threshold:
        type: string
        description: The load, from `0` to `1`, below which a node is not needed.
        pattern: ^(0|0?\.\d+|1(\.0*)?)$
        equivalent: decimal
      unneeded_time:
        <<: &duration { type: string, pattern: '^(0|([\d.]+(ns|us|ms|s|m|h))+)$', equivalent: duration }
        description: How long a node must not have been needed, such as `10m`.
      delay_after_add: { <<: *duration, description: The pause after a node was added. }
      delay_after_delete: { <<: *duration, description: The pause after one was removed. }
      delay_after_failure: { <<: *duration, description: The pause after a removal failed. }
