description: Gets the versions that a region offers.
steps:
  - hook: versions::set_id
  - { get: "{+id}/orchestrators", query: { api-version: "2019-08-01", resource-type: managedClusters }, select: properties }
