format: 1
description: The blocks style, with what the old Go SDK does and labels shared with the server.
style: blocks
unset_is_zero: true
settings:
  endpoint: string
  default_labels: map<string>
endpoints:
  api: { setting: endpoint }
