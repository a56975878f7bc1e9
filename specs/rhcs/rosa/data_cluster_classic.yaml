data_source: cluster_rosa_classic
description: >-
  A classic ROSA cluster, found by its id. What only says how to create or destroy a cluster is null.
from: cluster_rosa_classic
include: cluster_lookup
