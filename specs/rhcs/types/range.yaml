description: The least and the most of something in the whole cluster.
fields:
  min: { type: int, required: true, min: 0, if_missing: 0, description: The least. }
  max: { type: int, required: true, if_missing: 0, description: The most. }
rules:
  - { if: min > max, error: "`min` cannot be above `max`." }
