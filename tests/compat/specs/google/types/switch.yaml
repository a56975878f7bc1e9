description: A feature that is on or off.
fields:
  enabled: { type: bool, required: true, description: Turns it on. }
