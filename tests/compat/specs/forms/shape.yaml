resource: shape
id: shapes/{name}
lifecycle:
  create: { put: "{id}" }
  update: { put: "{id}", send: merged }
constants: { apiVersion: v1 }
fields:
  name: { type: string, required: true, immutable: true, api: metadata.name }
  text: { type: string, api: "metadata.annotations['example.com/text']" }
  big: { type: int, send_as: string }
  enabled: { type: bool, api: disabled, send_as: negated }
  script: { type: string, send_as: base64 }
  spot: { type: bool, send_as: presence, default: false, also_send: { market: spot } }
  tags: { type: map<string>, send_as: entries }
  state: { values: ["on", "off"], translate: { "on": true, "off": false } }
  zone: { type: string, api: "zones[0]" }
  port: int_or_string
  grace: duration
  memory: quantity
  policy: json
  matrix: list<list<int>>
  boot: volume
  volumes: map<volume>
  spares: set<volume>
  scaling:
    presence: enabled
    fields: { most: int }
  limit:
    unwrap: value
    fields: { value: { type: int, required: true } }
  mirrors:
    type: set
    keyed_by: host
    unwrap: urls
    fields:
      host: { type: string, required: true }
      urls: { type: list<string>, required: true }
  network:
    api: .
    zero: sent
    fields:
      subnet: { type: string, required: true, api: net.subnet }
