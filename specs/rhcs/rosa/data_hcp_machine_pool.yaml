data_source: hcp_machine_pool
description: A pool of a ROSA cluster with a hosted control plane, found by its cluster's id and its name.
from: hcp_machine_pool
fields:
  auto_repair: { type: bool, computed: true, if_missing: false, description: Whether nodes that are not healthy are replaced. }
  version: { type: string, in: local, description: Only kept as it is written. See `current_version`. }
