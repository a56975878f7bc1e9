description: Deletes a pool from `pools`. OCM keeps a cluster's last one, which goes with the cluster.
steps:
  - { if: not ignore_deletion_error, get: "{pools}", into: pools }
  - delete: "{pools}/{name}"
    timeout: 1m
    tolerate_if: ignore_deletion_error or count(saved.pools.items) == 1
