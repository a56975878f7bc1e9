description: Gets a cluster by its name, in the provider's subscription.
steps:
  - use: cluster_id
  - get: "{+id}"
