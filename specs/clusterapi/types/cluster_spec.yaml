fields:
  availability_gates: { type: list<availability_gates>, min_items: 1, max_items: 32, key: condition_type }
  cluster_network:
    fields:
      api_server_port: { type: int, min: 1, max: 65535 }
      pods:
        fields:
          cidr_blocks:
            type: list<string>
            required: true
            min_items: 1
            max_items: 100
            min_length: 1
            max_length: 43
      service_domain: { type: string, min_length: 1, max_length: 253 }
      services:
        fields:
          cidr_blocks:
            type: list<string>
            required: true
            min_items: 1
            max_items: 100
            min_length: 1
            max_length: 43
  control_plane_endpoint:
    description: Where the cluster's API server is. Left unset, it shows what a controller has put in.
    computed: true
    fields:
      host: { type: string, min_length: 1, max_length: 512 }
      port: { type: int, min: 1, max: 65535 }
  control_plane_ref: control_plane_ref
  infrastructure_ref: control_plane_ref
  paused: bool
  topology:
    fields:
      class_ref:
        required: true
        fields:
          name:
            type: string
            required: true
            min_length: 1
            max_length: 253
            pattern: '^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$'
          namespace: { type: string, min_length: 1, max_length: 63, pattern: "^[a-z0-9]([-a-z0-9]*[a-z0-9])?$" }
      control_plane:
        fields:
          deletion: deletion
          health_check:
            fields:
              checks: checks
              enabled: bool
              remediation:
                fields:
                  template_ref: template_ref
                  trigger_if: trigger_if
          metadata: metadata
          readiness_gates: { type: list<availability_gates>, min_items: 1, max_items: 32, key: condition_type }
          replicas: int
          rollout:
            fields:
              after: { type: string, format: timestamp, equivalent: timestamp }
          taints: { type: list<taints>, min_items: 1, max_items: 64 }
          variables:
            fields:
              overrides: { type: list<overrides>, min_items: 1, max_items: 1000, key: name }
      variables: { type: list<overrides>, min_items: 1, max_items: 1000, key: name }
      version: { type: string, required: true, min_length: 1, max_length: 256 }
      workers: workers
