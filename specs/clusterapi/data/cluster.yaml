data_source: cluster
description: A cluster as the server has it, with what every writer has put in.
from: cluster
omit: [force_conflicts, wait_for]
