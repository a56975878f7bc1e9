description: Gets a cluster by its id or, without one, by its name.
steps:
  - { if: set(id), get: "clusters/{id}" }
  - if: not set(id)
    get: clusters
    query: { search: "name = '{name}'" }
    select: items
    where: { name: "{name}" }
