description: Gets a cluster by its id, which an import may have got wrong.
steps:
  - if: not matches(id, '^/subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft.ContainerService/managedClusters/[^/]+$')
    fail: "{id} is not a cluster's id, which is /subscriptions/ID/resourceGroups/GROUP/providers/Microsoft.ContainerService/managedClusters/NAME."
  - get: "{+id}"
