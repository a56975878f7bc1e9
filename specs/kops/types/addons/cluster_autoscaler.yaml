description: The cluster autoscaler, which sizes groups to fit their pods.
include: requests
defaults:
  bool: { zero: exact }
fields:
  enabled: { type: bool, description: Installs it. }
  image: { type: string, zero: exact, description: A replacement for its image. }
  pod_annotations: { type: map<string>, description: Annotations for its pods. }
  expander: { type: string, zero: exact, description: "How it picks the group to grow, such as `least-waste`." }
  balance_similar_node_groups: { type: bool, description: Keeps groups that are alike at the same size. }
  aws_use_static_instance_list: { type: bool, description: Uses its built-in list of instance types instead of asking EC2. }
  new_pod_scale_up_delay: { type: string, zero: exact, description: How old a waiting pod must be to cause growth. }
  max_node_provision_time: { type: string, description: How long it waits for a new node. }
  scale_down_delay_after_add: { type: string, zero: exact, description: How long after growth it shrinks nothing. }
  scale_down_utilization_threshold: { type: string, zero: exact, description: "The share of use below which a node may go, such as `0.5`." }
  scale_down_unneeded_time: { type: string, zero: exact, description: How long a node must be unneeded first. }
  scale_down_unready_time: { type: string, zero: exact, description: The same for a node that is not ready. }
  skip_nodes_with_local_storage: { type: bool, description: Keeps nodes whose pods have local data. }
  skip_nodes_with_system_pods: { type: bool, description: Keeps nodes that run pods of `kube-system`. }
  cordon_node_before_terminating: { type: bool, description: Cordons a node before removing it. }

editions:
  v1_36:
    fields:
      expander: { zero: null }
      emit_per_nodegroup_metrics: { type: bool, description: Adds each group's bounds to its metrics. }
      ignore_daemon_sets_utilization: { type: bool, description: Leaves daemon sets out when it measures a node's use. }
      skip_nodes_with_custom_controller_pods:
        type: nullable_bool
        description: Whether it keeps nodes whose pods belong to a controller that it does not know.
        unwrap: value
      create_priority_expender_config:
        type: nullable_bool
        description: Whether kOps writes the ConfigMap of the `priority` expander.
        api: createPriorityExpanderConfig
        unwrap: value
      custom_priority_expander_config:
        type: list<keyed_strings>
        description: "What that ConfigMap holds: patterns for the names of groups, with their priority as the key."
        keyed_by: key
        unwrap: value
