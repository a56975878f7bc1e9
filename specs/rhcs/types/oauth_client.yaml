description: The cluster's registration with an identity service.
fields:
  client_id: { type: string, required: true, description: The OAuth client's id. }
  client_secret: { type: string, required: true, sensitive: true, returned: false, description: Its secret. }
