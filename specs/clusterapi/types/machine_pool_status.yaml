fields:
  available_replicas: int
  conditions:
    type: list
    fields:
      last_transition_time: string
      message: string
      observed_generation: int
      reason: string
      status: string
      type: string
  deprecated:
    fields:
      v1beta1:
        fields:
          available_replicas: int
          conditions:
            type: list
            fields:
              last_transition_time: string
              message: string
              reason: string
              severity: string
              status: string
              type: string
          failure_message: string
          failure_reason: string
          ready_replicas: int
          unavailable_replicas: int
  initialization:
    fields:
      bootstrap_data_secret_created: bool
      infrastructure_provisioned: bool
  node_refs:
    type: list
    fields:
      api_version: string
      field_path: string
      kind: string
      name: string
      namespace: string
      resource_version: string
      uid: string
  observed_generation: int
  phase: string
  ready_replicas: int
  replicas: int
  up_to_date_replicas: int
  versions:
    type: list
    fields:
      replicas: int
      version: string
