data_source: machine_pool
description: A machine pool, found by its cluster's id and its name.
from: machine_pool
omit: ignore_deletion_error
