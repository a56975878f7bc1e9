description: As `nullable_bool`, for a flag whose opposite the manifest holds.
fields:
  value: { type: bool, default: false, zero: exact, send_as: negated, description: The flag. }
