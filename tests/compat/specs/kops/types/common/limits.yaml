description: The most that a component may use.
fields:
  cpu_limit: { type: quantity, description: The most CPU that it may use. }
  memory_limit: { type: quantity, description: The most memory that it may use. }
