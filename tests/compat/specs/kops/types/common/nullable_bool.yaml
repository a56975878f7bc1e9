description: A flag in a block of its own. Fields of this type are sent with `unwrap`.
fields:
  value: { type: bool, default: false, zero: exact, description: The flag. }
