format: 1
description: "Every shape of value, and names and texts that are hard on the constructs.\n\n    panic!()"
settings:
  endpoint: { type: string, required: true, env: ODD_ENDPOINT }
  login: { fields: { user: { type: string, required: true } } }
endpoints:
  api: { setting: endpoint }
