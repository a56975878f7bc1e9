description: A certificate or key that is kept in Secret Manager.
fields:
  gcp_secret_manager_secret_uri: { type: string, description: The full name of the secret's version. }
