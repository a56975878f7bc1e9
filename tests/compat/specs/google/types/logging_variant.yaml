description: A logging setting that a pool has, and that a cluster has a default for.
fields:
  logging_variant:
    description: The logging agent's size. `MAX_THROUGHPUT` takes more of each node and ships more.
    values: [DEFAULT, MAX_THROUGHPUT]
    computed: true
    api: loggingConfig.variantConfig.variant
    if_missing: DEFAULT
