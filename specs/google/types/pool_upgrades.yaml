description: How nodes are replaced when they change.
fields:
  strategy:
    description: "`SURGE` replaces a few at a time. `BLUE_GREEN` makes a whole new set, then drains the old one."
    values: [SURGE, BLUE_GREEN]
    default: SURGE
  max_surge:
    type: int
    description: With `SURGE`, the extra nodes that may run meanwhile.
    computed: true
    min: 0
    changes_if: changed(strategy)
  max_unavailable:
    type: int
    description: With `SURGE`, the nodes that may be down meanwhile.
    computed: true
    min: 0
    changes_if: changed(strategy)
  blue_green_settings:
    description: The pace of `BLUE_GREEN`.
    computed: true
    changes_if: changed(strategy)
    fields:
      node_pool_soak_duration: { type: string, computed: true, description: "How long the drained nodes are kept, such as `3600s`." }
      standard_rollout_policy:
        description: The batches in which the old nodes are drained.
        required: true
        editions: { beta: { required: null } }
        fields:
          batch_node_count: { type: int, computed: true, zero: omitted, description: A batch's size in nodes. }
          batch_percentage: { type: float, computed: true, min: 0, max: 1, zero: omitted, description: Its size as a share of the pool. }
          batch_soak_duration: { type: string, computed: true, description: The pause after each. }
      autoscaled_rollout_policy:
        editions: beta
        description: Lets the cluster autoscaler grow the new set of nodes as pods need it.
        conflicts_with: standard_rollout_policy
        fields:
          wait_for_drain_duration: { type: string, computed: true, description: How long pods may stay on the old nodes. }

rules:
  - if: strategy != 'SURGE' and ((changed(max_surge) and max_surge > 0) or (changed(max_unavailable) and max_unavailable > 0))
    error: Surge upgrade settings may not be changed when the strategy is not SURGE.
  - if: strategy != 'BLUE_GREEN' and configured(blue_green_settings) and changed(blue_green_settings)
    error: Blue-green upgrade settings may not be changed when the strategy is not BLUE_GREEN.
