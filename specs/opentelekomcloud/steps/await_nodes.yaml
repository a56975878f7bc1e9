description: Waits until a pool has its nodes, or cannot get them. Its phase is empty both before CCE starts on them and afterwards.
steps:
  # The autoscaler may add nodes meanwhile, and then the count never comes back.
  - get: "{pools}/{id}"
    until: >-
      ((reply.status.currentNode ?? 0) == (reply.spec.initialNodeCount ?? 0)
      and (reply.status.creatingNode ?? 0) == 0 and (reply.status.deletingNode ?? 0) == 0)
      or (scale_enable and reply.status.currentNode > reply.spec.initialNodeCount
      and reply.status.currentNode > (old.initial_node_count ?? 0) and reply.status.currentNode <= max_node_count)
      or reply.status.phase in ['SoldOut', 'Error']
    interval: 20s
