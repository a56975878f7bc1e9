data_source: versions
description: The versions of OpenShift that OCM offers.
lifecycle:
  read:
    get: versions
    query:
      search: [{ if: set(search), value: "{search}" }, "enabled = 't'"]
      order: "{order}"
      size: 100
    select: items
    pages: { number: page }
fields:
  search: { type: string, in: path, description: "A condition in OCM's query language, such as `rosa_enabled = 't'`. Unset means all that are enabled." }
  order: { type: string, in: path, description: "How to sort them, such as `id desc`." }
  items: { type: list<version>, output: true, description: The versions. }
  item:
    type: version
    description: The version, if there is exactly one.
    value: { if: count(items) == 1, value: "{items.0}" }
