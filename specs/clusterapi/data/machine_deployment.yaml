data_source: machine_deployment
description: A machine deployment as the server has it, with what every writer has put in.
from: machine_deployment
omit: [force_conflicts, wait_for]
