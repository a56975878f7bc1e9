description: Deletes the pool at `{pool}`, and waits until its name is free.
steps:
  - delete: "{pool}"
  - { get: "{pool}", ignore: 404, until: not set(reply()) }
