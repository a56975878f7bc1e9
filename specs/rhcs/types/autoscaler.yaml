description: What the autoscalers of both kinds of cluster have.
include: in_cluster
constants: { kind: ClusterAutoscaler }
fields:
  max_pod_grace_period: { type: int, description: The seconds that pods get to end before their node goes. }
  pod_priority_threshold: { type: int, description: Pods of a lower priority neither add a node nor keep one. }
  max_node_provision_time:
    type: string
    description: How long a new node may take, such as `15m`.
    pattern: ^(0|([\d.]+(ns|us|ms|s|m|h))+)$
    equivalent: duration
