fields:
  # A webhook refuses a change, which the definition does not say.
  cluster_name: { type: string, required: true, immutable: true, min_length: 1, max_length: 63 }
  deletion:
    fields:
      order: { values: [Random, Newest, Oldest] }
  machine_naming:
    fields:
      template: { type: string, min_length: 1, max_length: 256 }
  paused: bool
  remediation:
    fields:
      max_in_flight: int_or_string
  replicas: int
  rollout:
    fields:
      after: { type: string, format: timestamp, equivalent: timestamp }
      strategy:
        fields:
          rolling_update:
            fields:
              max_surge: int_or_string
              max_unavailable: int_or_string
          type: { required: true, values: [RollingUpdate, OnDelete] }
  selector:
    required: true
    fields:
      match_expressions:
        type: list
        fields:
          key: { type: string, required: true }
          operator: { type: string, required: true }
          values: list<string>
      match_labels: map<string>
  template:
    required: true
    fields:
      metadata: metadata
      spec:
        required: true
        fields:
          bootstrap:
            required: true
            fields:
              config_ref: config_ref
              data_secret_name: { type: string, max_length: 253 }
          cluster_name: { type: string, required: true, min_length: 1, max_length: 63 }
          deletion: deletion
          failure_domain: { type: string, min_length: 1, max_length: 256 }
          infrastructure_ref: { type: config_ref, required: true }
          min_ready_seconds: { type: int, min: 0 }
          provider_id: { type: string, api: providerID, min_length: 1, max_length: 512 }
          readiness_gates:
            type: list
            min_items: 1
            max_items: 32
            key: condition_type
            fields:
              condition_type:
                type: string
                required: true
                min_length: 1
                max_length: 316
                pattern: '^([a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*/)?(([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9])$'
              polarity: { values: [Positive, Negative] }
          taints: { type: list<taints>, min_items: 1, max_items: 64 }
          version: { type: string, min_length: 1, max_length: 256 }
