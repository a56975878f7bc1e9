description: Makes the default pool anew, while a stand-in carries its workloads.
steps:
  - { use: check_stand_in }
  - if: not set(reply())
    put: "{pools}/{saved.rotation.stand_in}"
    send: object
    envelope: properties
    omit: name
    body: { properties.tags: "{saved.rotation.tag}" }
  - { use: remove_pool, with: { pool: "{pools}/{name}" } }
  - { put: "{pools}/{name}", send: object, envelope: properties, omit: name, into: remade }
  - { use: remove_pool, with: { pool: "{pools}/{saved.rotation.stand_in}" } }
