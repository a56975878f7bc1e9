data_source: machine_pool
description: A machine pool, found by its cluster's id and its own id or name.
from: machine_pool
arguments: cluster
lifecycle:
  read:
    - get: "clusters/{cluster}/machine_pools/{id ?? name}?fetchUserTagsOnly=true"
    - { get: "clusters/{cluster}", cache: 30s, into: parent }
fields:
  id: { type: string, computed: true, description: The id to look for. }
  name: { type: string, computed: true, api: id, description: The same as `id`. }
rules:
  - exactly_one_of: [id, name]
