description: Gets a pool by its name and its cluster's, in the provider's subscription.
steps:
  - set:
      id: /subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.ContainerService/managedClusters/{kubernetes_cluster_name}/agentPools/{name}
  - { get: "{+id}", select: properties }
