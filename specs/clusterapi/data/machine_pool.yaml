data_source: machine_pool
description: A machine pool as the server has it, with what every writer has put in.
from: machine_pool
omit: [force_conflicts, wait_for]
