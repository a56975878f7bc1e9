description: The cluster autoscaler's settings, for all pools.
x-duration: &duration { type: string, computed: true, pattern: '^(0|([0-9]*[.]?[0-9]+(ns|us|µs|ms|s|m|h))+)$' }
fields:
  balance_similar_node_groups: { type: bool, default: false, api: balance-similar-node-groups, send_as: string, description: Keeps like pools at like sizes. }
  daemonset_eviction_for_empty_nodes_enabled:
    { type: bool, default: false, api: daemonset-eviction-for-empty-nodes, description: Evicts daemons' pods from an empty node before it goes. }
  daemonset_eviction_for_occupied_nodes_enabled:
    { type: bool, default: true, api: daemonset-eviction-for-occupied-nodes, if_missing: true, description: The same for a node with other pods. }
  empty_bulk_delete_max: { type: string, computed: true, api: max-empty-bulk-delete, description: The most empty nodes to delete at once. }
  expander: { values: [least-waste, most-pods, priority, random], default: random, description: How the pool to grow is chosen. }
  ignore_daemonsets_utilization_enabled:
    { type: bool, default: false, api: ignore-daemonsets-utilization, description: Leaves daemons' pods out of a node's use. }
  max_graceful_termination_sec: { type: string, computed: true, api: max-graceful-termination-sec, description: The seconds that a pod has to end. }
  max_node_provisioning_time: { <<: *duration, computed: false, default: 15m, api: max-node-provision-time, description: How long a new node may take. }
  max_unready_nodes: { type: int, default: 3, min: 0, api: ok-total-unready-count, send_as: string, description: The unready nodes that are always tolerated. }
  max_unready_percentage:
    { type: float, default: 45, min: 0, max: 100, api: max-total-unready-percentage, send_as: string, description: The share of unready nodes at which scaling stops. }
  new_pod_scale_up_delay: { <<: *duration, api: new-pod-scale-up-delay, description: How old a pod must be to cause growth. }
  scale_down_delay_after_add: { <<: *duration, api: scale-down-delay-after-add, description: The pause in shrinking after growth. }
  scale_down_delay_after_delete: { <<: *duration, api: scale-down-delay-after-delete, description: The pause after a node is deleted. }
  scale_down_delay_after_failure: { <<: *duration, api: scale-down-delay-after-failure, description: The pause after shrinking has failed. }
  scale_down_unneeded: { <<: *duration, api: scale-down-unneeded-time, description: How long a node is spare before it goes. }
  scale_down_unready: { <<: *duration, api: scale-down-unready-time, description: The same for an unready node. }
  scale_down_utilization_threshold: { type: string, computed: true, api: scale-down-utilization-threshold, description: The use below which a node is spare. }
  scan_interval: { <<: *duration, api: scan-interval, description: How often it looks. }
  skip_nodes_with_local_storage:
    { type: bool, api: skip-nodes-with-local-storage, send_as: string, if_unset: "false", if_missing: true, description: Keeps nodes whose pods have local volumes. }
  skip_nodes_with_system_pods:
    { type: bool, default: true, api: skip-nodes-with-system-pods, send_as: string, if_missing: true, description: Keeps nodes with pods of kube-system. }
