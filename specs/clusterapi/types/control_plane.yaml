fields:
  available_replicas: int
  desired_replicas: int
  ready_replicas: int
  replicas: int
  up_to_date_replicas: int
  upgrade_plan:
    type: list
    fields:
      version: string
  versions:
    type: list
    fields:
      replicas: int
      version: string
