description: Looks for a stand-in that an interrupted rotation left among `{pools}`. The last reply is one that works, or null.
steps:
  - if: not set(saved.rotation.stand_in)
    fail: >-
      `temporary_name_for_rotation` must be specified, and differ from `name`, because this change needs new nodes.
      A pool of that name carries the workloads meanwhile.
  - get: "{pools}/{saved.rotation.stand_in}"
    ignore: 404
    until: not matches(reply.properties.provisioningState, 'ing$')
  - if: reply.properties.provisioningState in ['Failed', 'Canceled']
    use: remove_pool
    with: { pool: "{pools}/{saved.rotation.stand_in}" }
