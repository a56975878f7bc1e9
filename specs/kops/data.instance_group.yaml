data_source: instance_group
description: An instance group's manifest in the state store.
from: instance_group
id: "-"
version: 2
omit: [revision, timeouts]
editions: { v1_36: { version: 3 } }
