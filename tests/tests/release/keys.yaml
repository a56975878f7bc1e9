# Small providers that between them use every key; see keys.rs. A sample's top-level keys replace those of the base.
# Text is edited by adding `2` to it, so a name ending in 2 gives a reference something else to point at.

base:
  provider.yaml:
    format: 1
    settings: { url: string, url2: string, token: string, key: string }
    endpoints: { api: "https://api.example.com/", api2: "https://other.example.com/" }
    waiters:
      job: { poll: "jobs/{operation}", state: state, target: DONE }
      job2: { poll: "tasks/{operation}", state: state, target: DONE }
  thing.yaml:
    resource: thing
    id: things/{name}
    include: named
    lifecycle: { create: { post: things }, update: { patch: "{id}" } }
    fields: { text: string, text2: string, size: int }
  types/named.yaml:
    fields: { name: { type: string, required: true, immutable: true }, flag: bool }
  hooks/h.rs: |
    pub fn one(a: A) {}
    pub fn one2(a: A) {}
    pub fn two(a: A, b: B) {}
    pub fn two2(a: A, b: B) {}

samples:
  modes:
    thing.yaml:
      fields:
        a: { type: string, required: true, description: Text., deprecated: Old., sensitive: true }
        b: { type: int, computed: true, immutable: true, reset_if: flag }
        c: { type: string, output: true, returned: sometimes, volatile: true }
        d: { values: [x, y], default: x, env: D, replace_if: flag }
        e: { type: string, write_only: twin }
        f: { type: string, in: local, default_from: { value: "{a}", if: flag } }
        g: { type: string, output: true, changes_if: flag, read_if: flag }
        h: { single_block: true, fields: { a: string } }
        i: { type: string, at: j }
  checks:
    thing.yaml:
      defaults: { int: { zero: exact } }
      fields:
        a: { type: int, min: 1, max: 9, conflicts_with: b, requires: c }
        b: { type: string, min_length: 1, max_length: 9, pattern: x, format: ip }
        c: { type: map<string>, min_items: 1, max_items: 9, key_pattern: x }
  rules:
    thing.yaml:
      rules: [{ exactly_one_of: [a, b] }, { if: flag, error: No. }]
      fields:
        a: int
        b:
          fields: { x: bool, y: int, z: int }
          rules: [{ at_least_one_of: [x, y] }, { at_most_one_of: [y, z] }, { if: x, warning: Careful. }]
  wire:
    thing.yaml:
      fields:
        a: { type: string, api: { send: s, read: r, update: u }, send_as: base64, zero: exact }
        b: { type: string, api: { path: p }, translate: { x: X }, link: "links/{name}/" }
        c: { type: int, also_send: { on: 1 }, if_unset: 1, if_removed: 2, if_missing: 3, unset_equals: 4 }
        d: { type: string, read_as: "{reply.e}-x", send_to: { e: "{d}-y" } }
  read_as:
    thing.yaml:
      identity: { text: "{text}", account: { if: flag, value: "a{text2}" } }
      import: "{name}/{text}"
      lifecycle: { create: { post: things, idempotent: true }, update: { patch: "{id}" } }
      fields: { text: { type: string, default: x }, text2: string, a: { type: string, read_as: { if: root.flag, value: "x{a}" } } }
  shapes:
    thing.yaml:
      fields:
        a: { type: list, fields: { k: string, k2: string }, keyed_by: k }
        b: { fields: { k: string, k2: string }, unwrap: k }
        c: { fields: { k: string }, presence: enabled }
        d: { include: named, fields: { k: string }, tag: { kind: d } }
  sameness:
    thing.yaml:
      fields:
        a: { type: string, equivalent: case, aliases: { s: short }, keep_if: flag, keep_warning: Kept. }
        b: { type: list, fields: { k: string, k2: string }, unordered: true, key: k }
        d: { type: json, masked_as: "***" }
        c: { type: map<string>, own_entries: true, server_entries: "sys*" }
  blocks:
    provider.yaml: { style: blocks, unset_is_zero: true }
    thing.yaml:
      fields:
        a: { type: string, computed: true, normalized: true, normalized_if: flag, unset_is_zero: false }
        c: { type: string, normalized: true }
        b: { fields: { off: bool }, ignore_if: "off" }
  derived:
    thing.yaml:
      fields:
        a: map<string>
        a2: map<string>
        b: { type: map<string>, merges: "{a}" }
        c: { type: map<string>, combines: a }
        d: { type: string, value: "{name}-x" }
        e: { type: string, unique_after: name }
        f: { type: string, role: operation }
  hooks:
    provider.yaml: { configure: "h::one", dependencies: { ipnet: "2.1" } }
    thing.yaml:
      hooks: { expand: "h::two", flatten: "h::two", plan: "h::one" }
      fields:
        a: { type: string, by_hook: [send, read], hooks: { validate: "h::one", equivalent: "h::two" } }
  shared_type:
    thing.yaml: { fields: { a: part } }
    types/part.yaml:
      description: A part.
      under: spec
      include: named
      defaults: { int: { zero: exact } }
      fields: { a: int, b: int }
      rules: { at_most_one_of: [a, b] }
      constants: { kind: Part }
      hooks: { expand: "h::two" }

  resource:
    thing.yaml:
      resource: thing
      description: A thing.
      deprecated: Old.
      id: things/{name}
      import: "x/{name}"
      constants: { kind: Thing }
      fields: { part: sized }
      renamed_from: item
      version: 2
      identity_version: 1
      upgrades:
        - { from: 0, rename: { a: b }, move: { c: d }, fold: { e: f }, retype: g, default: { h: 1 }, remove: i }
        - { from: 1, remove: j }
    other.yaml: { ephemeral: other, include: [named, sized], lifecycle: { read: { get: "others/{name}" } } }
    types/sized.yaml: { fields: { size: int } }
  data_source:
    data.yaml: { data_source: thing, from: thing, arguments: [name, text], omit: size, lifecycle: { timeouts: { read: 1m } } }
    other.yaml:
      data_source: other
      from: thing
      fields: { name: { type: string, required: true }, count_of: { type: int, output: true } }
      lifecycle: { read: { get: "others/{name}" } }
  lifecycle:
    thing.yaml:
      fields: {}
      lifecycle:
        endpoint: api
        wait: job
        paths: { all: things }
        lock: { key: "{name}", shared: true }
        retry: { status: 409, contains: busy }
        timeouts: { create: 5m }
        fixed_timeouts: true
        adopt_if: flag
        headers: { X-A: a }
        query: { version: a }
        gone: reply.deleted
        keep_outside_changes: true
        refuse_at_apply: true
        states: { state: s, ready: UP, resting: OFF, error: BAD, reason: why, interval: 1s, settle_first: true, if: flag }
        before_create: { fail: No., if: flag }
        create: { post: "{all}" }
        after_create: { warn: Careful. }
        read: { get: "{id}" }
        update: { put: "{id}" }
        delete: [{ stop: true, if: flag }, { delete: "{id}", ignore: 409 }]
        find: { get: "{all}", select: items, where: { name: "{name}" } }
  sweep:
    thing.yaml: { lifecycle: { create: { post: things }, update: { put: "{id}" }, sweep: { list: { get: things } } } }
    child.yaml:
      resource: child
      id: children/{name}
      fields:
        name: { type: string, immutable: true }
        name2: { type: string, immutable: true }
      lifecycle:
        create: { post: children }
        sweep: { list: { get: children }, name: name, parent: thing, inherit: { name2: text } }
  apply:
    thing.yaml:
      lifecycle:
        apply: { manager: "{text}", force: flag, wait_for: "{text}" }
        create: { patch: "{id}", send: applied }
        update: { patch: "{id}", send: applied }
  requests:
    thing.yaml:
      lifecycle:
        create: { post: things, envelope: thing, omit: size, query: { q: x }, format: yaml, endpoint: api, wait: job }
        update:
          - { fields: text, patch: "{id}", send: changed, mask: m, etag: etag }
          - { fields: text2, put: "{id}", send: merged, counters: { serial: text2 } }
          - { fields: size, post: "{id}:resize", body: { to: "{size}" }, headers: { X-A: a }, etag: If-Match }
          - { patch: "{id}", clear: "null" }
  replies:
    thing.yaml:
      lifecycle:
        create: { post: things, set: { text: "{reply.text}" }, timeout: 1m, tolerate_if: flag }
        after_create:
          - { get: a, until: reply.done, interval: 1s }
          - { get: b, states: { state: s, ready: UP } }
          - { run: [tool, x], environment: { A: b }, ignore: 1 }
          - { hook: "h::one" }
        update: { put: "{id}" }
        read:
          - get: "{id}"
          - { get: c, into: c, cache: 1m, select: items, pages: { next: next, token: token } }
          - { get: d, into: d, pages: { number: page } }
          - { get: e, into: e, pages: { offset: skip } }
  shared_steps:
    thing.yaml:
      fields: { pools: { type: list, fields: { size: int } }, pools2: { type: list, fields: { size: int } } }
      lifecycle:
        create: { post: things }
        after_create:
          - { use: grow, within: pools, with: { at: pools } }
          - { use: grow, with: { at: all }, within: pools2 }
          - { use: grow2 }
        update: { put: "{id}" }
    steps/grow.yaml: { description: Grows it., steps: { post: "{at}", body: { size: "{size}" } } }
    steps/grow2.yaml: { steps: { post: more } }
  own_calls:
    thing.yaml:
      fields:
        pools: { type: list, own_calls: true, key: label, fields: { label: string } }
      lifecycle:
        create: { post: things }
        update:
          - { use: drop, within: pools, each: removed }
          - { use: drop, within: pools, each: replaced }
          - { use: add, within: pools, each: added }
          - { patch: "{id}" }
    steps/add.yaml: { steps: { post: pools, send: object } }
    steps/drop.yaml: { steps: { delete: "pools/{label}", retry_for: 1s } }

  provider:
    provider.yaml:
      format: 1
      description: Acme.
      source: acme/acme
      version: 1.0.0
      original: { source: former/acme, versions: "2" }
      case: camel
      style: attributes
      zero: exact
      constructs: true
      acknowledged: [field-removed:thing.old]
      settings: { a: string, b: { type: int, default: 1 }, c: int }
      rules: { at_most_one_of: [a, c] }
      provider_meta: { module_name: { type: string, description: A name. } }
    thing.yaml: { fields: { two_words: int } }
  connection:
    provider.yaml:
      endpoints: { api: { url: "https://api.example.com/", setting: url, store: false } }
      auth: [{ api_key: { key: "{provider.key}", header: A } }, { api_key: { key: "{provider.token}", header: B } }]
      tls: { ca: "{provider.key}" }
      headers: { X-A: a }
      environment: { A: a }
      error_message: message
      retry: { status: 409 }
      retry_limits: { unanswered: { times: 2, pause: 1s } }
      poll_interval: 1s
  signing:
    provider.yaml:
      endpoints: { api: { url: "https://api.example.com/", signing: { service: things, region: "{provider.key}" } } }
      auth: { sigv4: { service: other, region: "{provider.token}" } }
  waiter:
    provider.yaml:
      waiters:
        link: { header: Location }
        job: { name: id, poll: "jobs/{operation}", state: s, pending: RUN, target: DONE, error: why, retry: { status: 404 }, interval: 1s }
    thing.yaml: { lifecycle: { create: { post: things, wait: job }, update: { put: "{id}", wait: link } } }
