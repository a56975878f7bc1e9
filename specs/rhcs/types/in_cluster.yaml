description: What each part of a cluster has.
fields:
  cluster: { type: string, required: true, immutable: true, in: path, pattern: \S, description: The cluster's id. }
