description: Runs the cloud's controllers apart from Kubernetes's own.
include: controller
fields:
  allow_untagged_cloud: { type: bool, zero: exact, description: Runs even if cloud resources lack the cluster's tag. }
  cpu_request: { type: quantity, description: The CPU set aside for it. }
