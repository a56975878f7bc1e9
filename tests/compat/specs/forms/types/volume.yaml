description: A shared type, used alone and in collections.
constants: { kind: Volume }
fields:
  size_gb: { type: int, required: true }
  ratio: float
