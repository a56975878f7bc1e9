resource: shape
id: shapes/{name}
lifecycle:
  create: { post: shapes }
  update: { patch: "{id}" }
  timeouts: { create: 1m, default: 1m }
fields:
  name: { type: string, required: true, immutable: true }
  labels: map<string>
  one: part
  many: list<part>
  distinct: set<part>
  named: map<part>
  grid: { type: list<list<object>>, fields: { size: int, note: string } }
