data_source: container_cluster
description: An existing GKE cluster. `resource_labels` has all of its labels.
from: container_cluster
hooks: { flatten: "cluster::own_no_taints" }

fields:
  deletion_policy: { type: string, value: "{provider.deletion_policy}", description: The provider's `deletion_policy`. }
