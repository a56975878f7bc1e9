resource: schema
id: schemas/{type}
lifecycle:
  create: { post: schemas }
  after_create:
    - hook: match::announce
    - { run: [echo, "{type}", "--to={temp.out}"], if: "count(loop) > 100", until: reply.code == 0, timeout: 1s }
  update:
    - { use: loop, within: loop, with: { path: "{id}/loops/{fn}" } }
    - { patch: "{id}", send: object }
hooks: { expand: match::expand, flatten: match::flatten, plan: match::plan }
fields:
  type: { type: string, required: true, immutable: true, hooks: { validate: match::is_even } }
  match: { type: int, by_hook: [send, read] }
  async: { type: string, hooks: { equivalent: match::same_length } }
  crate: { type: float, default: 3.14159, min: -0.5 }
  loop: { type: list<option>, immutable: presence }
  a_b: { fields: { c: { fields: { d: bool } } } }
  a: { fields: { b_c: { fields: { d: bool } } } }
  result: { fields: { ok: bool } }
  map: { fields: { value: { fields: { model: string } } } }
