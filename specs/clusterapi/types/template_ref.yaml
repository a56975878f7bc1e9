fields:
  api_version:
    type: string
    required: true
    min_length: 1
    max_length: 317
    pattern: '^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*\/[a-z]([-a-z0-9]*[a-z0-9])?$'
  kind:
    type: string
    required: true
    min_length: 1
    max_length: 63
    pattern: "^[a-zA-Z]([-a-zA-Z0-9]*[a-zA-Z0-9])?$"
  name:
    type: string
    required: true
    min_length: 1
    max_length: 253
    pattern: '^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$'
