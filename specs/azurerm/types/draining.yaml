description: How an upgrade empties each node. AKS cannot unset two of these, so removing them replaces the resource.
fields:
  drain_timeout_in_minutes:
    type: int
    description: How long pods have to leave a node.
    min: 0
    zero: always
    replace_if: old.drain_timeout_in_minutes > 0 and not drain_timeout_in_minutes > 0
  node_soak_duration_in_minutes: { type: int, min: 0, max: 30, zero: always, description: The pause after each node. }
  undrainable_node_behavior:
    type: string
    description: What becomes of a node that cannot be emptied, `Cordon` or `Schedule`.
    pattern: (?i)^(Cordon|Schedule)$
    equivalent: case
    replace_if: set(old.undrainable_node_behavior) and not set(undrainable_node_behavior)
