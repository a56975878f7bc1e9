description: Deletes a pool's stand-in, once the pool itself works.
steps:
  - { get: "{id}", ignore: 404 }
  - if: reply.properties.provisioningState in [null, 'Failed', 'Canceled']
    put: "{id}"
    send: merged
    envelope: properties
    omit: [nodeImageVersion, eTag, tags]
    body: { properties.tags: "{tags}" }
  - { use: remove_pool, with: { pool: "{pools}/{saved.rotation.stand_in}" } }
