description: Waits for a new pool's cluster, and checks the pool against it.
steps:
  - { use: await_cluster, with: { address: "clusters/{cluster}" } }
  # This one is placed already.
  - { if: name == 'worker', stop: true }
  - if: not reply.multi_az and multi_availability_zone
    fail: "`multi_availability_zone` needs a cluster with `multi_az`."
  - if: not reply.multi_az and set(availability_zone)
    fail: "`availability_zone` needs a cluster with `multi_az`."
  - if: set(availability_zone) and not (availability_zone in reply.nodes.availability_zones)
    fail: The cluster has no nodes in the `availability_zone` {availability_zone}.
  - if: disk_size > 1024 and newer('4.14', reply.version.raw_id)
    fail: Before OpenShift 4.14, `disk_size` can be 1024 at most.
  - if: reply.multi_az and multi_availability_zone == false and not set(availability_zone ?? subnet_id)
    set: { availability_zone: "{reply.nodes.availability_zones[0]}" }
  - hook: pool::check_spread
