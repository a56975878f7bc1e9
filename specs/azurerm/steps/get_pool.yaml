description: Gets a pool or, if a rotation was interrupted after deleting it, its stand-in.
steps:
  - { if: creating() or not set(temporary_name_for_rotation), get: "{id}", select: properties }
  - { if: not set(reply()), get: "{id}", select: properties, ignore: 404 }
  - if: not set(reply()) and set(temporary_name_for_rotation)
    get: "{pools}/{extract(old.temporary_name_for_rotation, '^(.+) [(]') ?? temporary_name_for_rotation}"
    select: properties
