fields:
  machine_deployments:
    type: list
    min_items: 1
    max_items: 2000
    key: name
    fields:
      class: { type: string, required: true, min_length: 1, max_length: 256 }
      deletion:
        fields:
          node_deletion_timeout_seconds: { type: int, min: 0 }
          node_drain_timeout_seconds: { type: int, min: 0 }
          node_volume_detach_timeout_seconds: { type: int, min: 0 }
          order: { values: [Random, Newest, Oldest] }
      failure_domain: { type: string, min_length: 1, max_length: 256 }
      health_check:
        fields:
          checks: checks
          enabled: bool
          remediation:
            fields:
              max_in_flight: int_or_string
              template_ref: template_ref
              trigger_if: trigger_if
      metadata: metadata
      min_ready_seconds: { type: int, min: 0 }
      name:
        type: string
        required: true
        min_length: 1
        max_length: 63
        pattern: '^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$'
      readiness_gates: { type: list<availability_gates>, min_items: 1, max_items: 32, key: condition_type }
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
      taints: { type: list<taints>, min_items: 1, max_items: 64 }
      variables:
        fields:
          overrides: { type: list<overrides>, min_items: 1, max_items: 1000, key: name }
  machine_pools:
    type: list
    min_items: 1
    max_items: 2000
    key: name
    fields:
      class: { type: string, required: true, min_length: 1, max_length: 256 }
      deletion: deletion
      failure_domains: { type: list<string>, min_items: 1, max_items: 100, min_length: 1, max_length: 256 }
      metadata: metadata
      min_ready_seconds: { type: int, min: 0 }
      name:
        type: string
        required: true
        min_length: 1
        max_length: 63
        pattern: '^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$'
      replicas: int
      taints: { type: list<taints>, min_items: 1, max_items: 64 }
      variables:
        fields:
          overrides: { type: list<overrides>, min_items: 1, max_items: 1000, key: name }
