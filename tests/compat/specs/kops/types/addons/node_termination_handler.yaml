description: The handler that drains a node before EC2 takes it away.
include: requests
fields:
  enabled: { type: bool, zero: exact, description: Installs it. }
  version: { type: string, zero: exact, description: Its release. }
  enable_sqs_termination_draining:
    type: bool
    description: Takes its events from a queue instead of each machine's metadata.
    api: enableSQSTerminationDraining
    zero: exact
  enable_spot_interruption_draining: { type: bool, zero: exact, description: Drains when a spot machine is taken back. }
  enable_scheduled_event_draining: { type: bool, zero: exact, description: Drains before planned maintenance. }
  enable_rebalance_monitoring: { type: bool, zero: exact, description: Cordons when EC2 advises rebalancing. }
  enable_rebalance_draining: { type: bool, zero: exact, description: Drains on that advice too. }
  exclude_from_load_balancers: { type: bool, zero: exact, description: Takes the node out of load balancers first. }
  managed_asg_tag: { type: string, api: managedASGTag, zero: exact, description: The tag of the groups that it looks after. }
  enable_prometheus_metrics: { type: bool, api: prometheusEnable, zero: exact, description: Serves its metrics. }
