description: Clears the way for a pool to be made anew, by moving its workloads to a stand-in.
steps:
  - { use: check_stand_in }
  - if: not set(reply())
    put: "{pools}/{saved.rotation.stand_in}"
    send: merged
    envelope: properties
    omit: [nodeImageVersion, eTag]
    body: { properties.tags: "{saved.rotation.tag}" }
  - { use: remove_pool, with: { pool: "{id}" } }
