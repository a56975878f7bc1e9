description: A feature that is on unless it is turned off.
fields:
  disabled: { type: bool, required: true, description: Turns it off. }
