description: The bounds of an amount.
fields:
  min: { type: quantity, description: The least. }
  max: { type: quantity, description: The most. }
