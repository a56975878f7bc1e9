description: Gets an object from `{list}` by its id or its name.
steps:
  - { if: set(id), get: "{list}/{id}" }
  - if: not set(id)
    get: "{list}"
    select: items
    where: { metadata.name: "{name}" }
    set: { id: "{reply.metadata.uid}" }
