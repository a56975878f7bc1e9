resource: note
id: notes/{name}
lifecycle:
  create: { post: notes }
  after_create:
    - { run: ["{program}", "{name}"], if: set(program) }
  update: { patch: "{id}" }
  timeouts: { create: 20m }
fields:
  name: { type: string, required: true, immutable: true }
  text: string
  program: { type: string, immutable: true, api: none }
