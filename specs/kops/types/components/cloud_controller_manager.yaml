description: Runs the cloud's controllers apart from Kubernetes's own.
include: controller
fields:
  allow_untagged_cloud: { type: bool, zero: exact, description: Runs even if cloud resources lack the cluster's tag. }
  cpu_request: { type: quantity, description: The CPU set aside for it. }

editions:
  v1_36:
    fields:
      node_status_update_frequency: { type: duration, description: How often it refreshes nodes from the cloud. }
      concurrent_node_syncs: { type: int, zero: exact, description: How many nodes it handles at once. }
      azure_node_manager_image: { type: string, description: "On Azure, a replacement for the image that runs on each node." }
