description: Placement in relation to other pods.
fields:
  required_during_scheduling_ignored_during_execution: { type: list<pod_affinity_term>, description: Terms that must all hold. }

  preferred_during_scheduling_ignored_during_execution:
    type: list
    description: Terms that make a node a better choice.
    fields:
      weight: { type: int, zero: always, description: "How much it counts, from 1 to 100." }
      pod_affinity_term: { type: pod_affinity_term, zero: sent, if_unset: { topologyKey: "" } }
