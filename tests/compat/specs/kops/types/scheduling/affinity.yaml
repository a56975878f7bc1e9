description: Where its pods are placed.
fields:
  node_affinity:
    description: The nodes that they go to.
    fields:
      required_during_scheduling_ignored_during_execution:
        description: What a node must be like.
        fields:
          node_selector_terms: { type: list<node_selector_term>, zero: always, description: Terms of which one must hold. }
      preferred_during_scheduling_ignored_during_execution:
        type: list
        description: What makes a node a better choice.
        fields:
          weight: { type: int, zero: always, description: "How much it counts, from 1 to 100." }
          preference: { type: node_selector_term, zero: always }

  pod_affinity: { type: pod_affinity, description: The pods that they stay near. }
  pod_anti_affinity: { type: pod_affinity, description: The pods that they keep away from. }
