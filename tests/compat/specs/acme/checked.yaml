resource: checked
description: Validators and rules across fields.
id: checked/{name}
lifecycle:
  create: { put: "{id}" }
  update: { put: "{id}", send: object }
fields:
  name: { type: string, required: true, immutable: true, in: path, pattern: "^[a-z]+$", max_length: 8 }
  replicas: { type: int, min: 1, max: 9, conflicts_with: scaling }
  scaling:
    fields:
      least: { type: int, requires: most }
      most: int
    rules: { if: least > most, error: least cannot be above most. }
  networks: { type: list<string>, format: cidr, max_items: 2 }
  mode: { values: [fast, safe] }
  grace: duration
  memory: quantity
  policy: json
  old_name: { type: string, deprecated: Use name. }
rules:
  - at_least_one_of: [replicas, scaling]
  - { if: "old.mode == 'safe' and mode == 'fast'", warning: Leaving safe mode drops the journal. }
