description: The field that picks endpoints from the service catalog.
fields:
  region: { type: string, computed: true, immutable: true, in: local, description: The cluster's region. Defaults to the provider's. }
