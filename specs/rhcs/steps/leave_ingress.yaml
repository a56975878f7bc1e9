description: Forgets a default ingress, which OCM does not delete.
steps:
  - warn: The default ingress keeps its settings, and goes with its cluster.
  - stop: true
