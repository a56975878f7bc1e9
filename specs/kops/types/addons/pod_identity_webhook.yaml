description: The webhook that hands IAM roles to pods.
fields:
  enabled: { type: bool, description: Installs it. }
  replicas: { type: int, description: How many pods run it. }
