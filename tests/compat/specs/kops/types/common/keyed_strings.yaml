description: One entry of a map of lists. Fields of this type are sent with `keyed_by` and `unwrap`.
fields:
  key: { type: string, required: true, zero: always, description: The entry's key. }
  value: { type: list<string>, required: true, zero: always, description: Its values. }
