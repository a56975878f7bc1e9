description: A Kubernetes taint.
fields:
  key: { type: string, required: true, description: The taint's key. }
  value: { type: string, required: true, if_missing: "", description: Its value. }
  schedule_type:
    description: What it does to pods that do not tolerate it.
    values: [NoSchedule, PreferNoSchedule, NoExecute]
    required: true
    api: effect
