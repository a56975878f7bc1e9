fields:
  condition_type:
    type: string
    required: true
    min_length: 1
    max_length: 316
    pattern: '^([a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*/)?(([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9])$'
  polarity: { values: [Positive, Negative] }
