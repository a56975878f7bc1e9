resource: ticket
description: An id from the API, with no way to find the object without it.
lifecycle:
  create: { post: tickets }
  read: { get: "tickets/{id}" }
fields:
  id: { type: string, output: true }
  title: { type: string, required: true, immutable: true }
  key: { type: string, output: true, sensitive: true, returned: sometimes }
