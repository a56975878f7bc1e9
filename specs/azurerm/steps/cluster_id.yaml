description: Works out a cluster's id. Once stored, it keeps the cluster in its subscription whatever the provider's is.
steps:
  - set:
      id: /subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.ContainerService/managedClusters/{name}
