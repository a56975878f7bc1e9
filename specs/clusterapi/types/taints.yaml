fields:
  effect: { required: true, values: [NoSchedule, PreferNoSchedule, NoExecute] }
  key:
    type: string
    required: true
    min_length: 1
    max_length: 317
    pattern: '^([a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*\/)?([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9]$'
  propagation: { required: true, values: [Always, OnInitialization] }
  value: { type: string, min_length: 1, max_length: 63, pattern: "^(([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9])?$" }
