description: A token for a cluster's API server.
include: regional
fields:
  name: { type: string, required: true, in: local, min_length: 1, description: The cluster's name. }
  token: { type: string, output: true, sensitive: true, description: A bearer token that lasts 15 minutes. }
