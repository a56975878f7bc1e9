format: 1
description: Every type and wire form, for the round trip through expand and flatten.
case: camel
zero: exact
settings:
  endpoint: string
endpoints:
  api: { setting: endpoint }
