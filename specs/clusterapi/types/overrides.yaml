fields:
  name: { type: string, required: true, min_length: 1, max_length: 256 }
  value: { type: json, required: true }
