resource: lease
description: Ended by an action, not by a DELETE.
id: leases/{name}
lifecycle:
  create: { post: leases }
  delete: { post: "{id}:end" }
fields:
  name: { type: string, required: true, immutable: true }
