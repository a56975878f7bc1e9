resource: thing
import: "{id}"

lifecycle:
  create: { post: things }
  read: { get: "things/{id}" }
  update: { patch: "things/{id}", send: changed }

fields:
  id: { type: string, output: true }
  name: { type: string, required: true }
  # The author's own remark.
  size: int
  units: { type: list<string>, read_if: set(old.units) }
  zone: string
  region: string
  flavour: string
  website: string
  email: string # So is this.
  tags: list<string>
  labels: map<string>
  rules: json
  limit: int
  owner: string
  # Guessed: it cannot change
  colour: { type: string, immutable: true }
  nickname: { type: string, computed: true }
  # Guessed: a secret, from its name
  password: { type: string, sensitive: true }
  webhook_secret: string
  api_token: string
  revision: { type: int, output: true }
  plain_0: string
  plain_1: string
  plain_2: string
  plain_3: string
  plain_4: string
  plain_5: string
  plain_6: string
  plain_7: string
  plain_8: string
  plain_9: string
  plain_10: string
  plain_11: string
  plain_12: string
  plain_13: string
