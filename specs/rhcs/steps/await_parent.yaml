description: Waits until the cluster that the object belongs to is ready.
steps:
  - { use: await_cluster, with: { address: "clusters/{cluster}" }, timeout: 1h }
