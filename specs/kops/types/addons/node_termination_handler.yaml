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
