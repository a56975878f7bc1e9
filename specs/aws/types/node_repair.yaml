description: Lets EKS reboot or replace nodes that are unhealthy.
defaults:
  int: { min: 1, zero: omitted }
fields:
  enabled: { type: bool, default: false, description: Whether it does. }
  max_parallel_nodes_repaired_count:
    type: int
    description: How many nodes it repairs at once.
    conflicts_with: max_parallel_nodes_repaired_percentage
  max_parallel_nodes_repaired_percentage: { type: int, max: 100, description: The same as a percentage. }
  max_unhealthy_node_threshold_count:
    type: int
    description: With more unhealthy nodes than this, it repairs none.
    conflicts_with: max_unhealthy_node_threshold_percentage
  max_unhealthy_node_threshold_percentage: { type: int, max: 100, description: The same as a percentage. }
  node_repair_config_overrides:
    type: list
    description: What to do about particular faults.
    zero: omitted
    fields:
      node_monitoring_condition: { type: string, required: true, description: The node's condition that shows the fault. }
      node_unhealthy_reason: { type: string, required: true, description: That condition's reason. }
      min_repair_wait_time_mins: { type: int, required: true, description: The minutes to wait first. }
      repair_action: { values: [Replace, Reboot, NoAction], required: true, description: What to do then. }
