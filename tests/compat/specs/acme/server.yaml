resource: server
description: An id from the API, operations, states, steps after create and ordered updates.
lifecycle:
  wait: operation
  timeouts: { create: 1m, update: 1m }
  states: { state: status, ready: UP, error: BROKEN, reason: problem }
  create: { post: servers, set: { id: "{reply.target}" } }
  find: { get: servers, select: items, pages: { next: next }, where: { name: "{name}" } }
  after_create: { if: started, post: "servers/{id}:start" }
  read: { get: "servers/{id}" }
  update:
    - { fields: size, post: "servers/{id}:resize", body: { size: "{size}" } }
    - { patch: "servers/{id}", send: changed, clear: "null" }
fields:
  id: { type: string, output: true }
  name: { type: string, required: true, immutable: true }
  zone: { type: string, computed: true, immutable: true, equivalent: case, default_from: "{provider.zone}" }
  image: { type: string, immutable: true, returned: false }
  tier: { values: [basic, premium], immutable: refuse }
  size: { type: int, replace_if: size < old.size }
  serial: { type: int, send_as: string }
  enabled: { type: bool, zero: exact }
  weight: { type: int, zero: exact }
  note: { type: string, zero: exact }
  aliases: { type: list<string>, zero: exact }
  tags: { type: set<string>, equivalent: case }
  labels: { type: map<string>, server_entries: "acme/*" }
  ports:
    type: list
    unordered: true
    fields:
      number: { type: int, required: true }
      protocol: { type: string, default: tcp }
      uid: { type: string, output: true }
  password: { type: string, returned: false, write_only: twin, max_length: 40 }
  started: { type: bool, in: local }
  address: { type: string, output: true }
  revision: { type: int, output: true, volatile: true }
