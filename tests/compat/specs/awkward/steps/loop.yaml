description: "> A quote, and\n    code."
steps:
  - { fields: fn, put: "{path}/fn", body: { "a.b['c.d']": "{fn ?? 'none'}", was: "{old.fn}" } }
  - { fields: vec, if: "not (set(vec) and not not (vec.self or changed(fn)))", warn: "{{braces}} and {fn}" }
