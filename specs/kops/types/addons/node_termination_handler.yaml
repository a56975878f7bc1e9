description: The handler that drains a node before EC2 takes it away.
include: requests
defaults:
  bool: { zero: exact }
  string: { zero: exact }
fields:
  enabled: { type: bool, description: Installs it. }
  version: { type: string, description: Its release. }
  enable_sqs_termination_draining:
    type: bool
    description: Takes its events from a queue instead of each machine's metadata.
    api: enableSQSTerminationDraining
  enable_spot_interruption_draining: { type: bool, description: Drains when a spot machine is taken back. }
  enable_scheduled_event_draining: { type: bool, description: Drains before planned maintenance. }
  enable_rebalance_monitoring: { type: bool, description: Cordons when EC2 advises rebalancing. }
  enable_rebalance_draining: { type: bool, description: Drains on that advice too. }
  exclude_from_load_balancers: { type: bool, description: Takes the node out of load balancers first. }
  managed_asg_tag: { type: string, api: managedASGTag, description: The tag of the groups that it looks after. }
  enable_prometheus_metrics: { type: bool, api: prometheusEnable, description: Serves its metrics. }

editions:
  v1_36:
    fields:
      enable_sqs_termination_draining: &nullable { type: nullable_bool, unwrap: value }
      enable_scheduled_event_draining: *nullable
      exclude_from_load_balancers: *nullable
      delete_sqs_msg_if_node_not_found:
        type: bool
        description: Drops an event from the queue if its node is unknown.
        api: deleteSQSMsgIfNodeNotFound
      taint_node: { type: bool, description: Taints the node as well as draining it. }
      enable_out_of_service_taint: { type: bool, description: Marks a node that stops abruptly as out of service. }
      pod_termination_grace_period: { type: int, zero: exact, description: "The seconds that each pod gets to stop; below 0, its own." }
      webhook_url: { type: string, api: webhookURL, description: A URL to notify of each interruption. }
      webhook_template: { type: string, description: The template of that message. }
      memory_limit: { type: quantity, description: The most memory that it may use. }
