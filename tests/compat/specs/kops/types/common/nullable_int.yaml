description: A number in a block of its own. Fields of this type are sent with `unwrap`.
fields:
  value: { type: int, default: 0, zero: exact, description: The number. }
