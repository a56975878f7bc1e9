description: What the scheduler sets aside for a component.
fields:
  cpu_request: { type: quantity, description: "The CPU set aside for it, such as `100m`." }
  memory_request: { type: quantity, description: "The memory set aside for it, such as `256Mi`." }
