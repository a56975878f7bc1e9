description: Whether each node gets twice as many pod addresses as it can have pods.
fields:
  disabled: { type: bool, required: true, api: disable, description: Gives a node only as many addresses as it needs. }
