fields:
  node_startup_timeout_seconds: { type: int, min: 0 }
  unhealthy_machine_conditions:
    type: list
    min_items: 1
    max_items: 100
    fields:
      status: { required: true, values: ["True", "False", Unknown] }
      timeout_seconds: { type: int, required: true, min: 0 }
      type:
        type: string
        required: true
        min_length: 1
        max_length: 316
        pattern: '^([a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*/)?(([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9])$'
  unhealthy_node_conditions:
    type: list
    min_items: 1
    max_items: 100
    fields:
      status: { type: string, required: true, min_length: 1 }
      timeout_seconds: { type: int, required: true, min: 0 }
      type: { type: string, required: true, min_length: 1 }
