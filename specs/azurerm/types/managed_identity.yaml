description: The managed identity that AKS made for it.
fields:
  client_id: { type: string, output: true, description: The identity's client id. }
  object_id: { type: string, output: true, description: "Its principal's id, which roles are assigned to." }
  user_assigned_identity_id: { type: string, output: true, api: resourceId, description: Its id in the resource manager. }
