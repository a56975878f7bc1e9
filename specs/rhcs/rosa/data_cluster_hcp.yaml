data_source: cluster_rosa_hcp
description: >-
  A ROSA cluster with a hosted control plane, found by its id. What only says how to create or destroy a cluster is null.
from: cluster_rosa_hcp
include: cluster_lookup
fields:
  fips: { type: bool, output: true, if_missing: false, description: Whether it uses only cryptography that FIPS has validated. }
  registry_config: { type: registry_config, zero: omitted }
