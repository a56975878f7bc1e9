description: Deletes the stand-in of a rotation that was cut off so hard that state lost the pool.
steps:
  - { hook: rotation::begin_for_pool, into: rotation }
  - { if: saved.rotation.is_unfinished == true, use: remove_pool, with: { pool: "{pools}/{saved.rotation.stand_in}" } }
