resource: note
description: A name that the user picks and can change, which stands in the path.
id: notes/{name}
import: "{name}"
lifecycle:
  create: { post: notes }
  update: { patch: "{id}" }
fields:
  name: { type: string, required: true }
  text: string
