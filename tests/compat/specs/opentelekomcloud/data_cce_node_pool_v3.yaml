data_source: cce_node_pool_v3
description: A node pool of a Cloud Container Engine cluster, found by its id or its name.
from: cce_node_pool_v3
arguments: cluster_id
include: lookup
omit: password

lifecycle:
  read:
    - { use: lookup, with: { list: "api/v3/projects/{session.project_id}/clusters/{cluster_id}/nodepools" } }
    - set: { region: "{region ?? session.region}" }
