description: The field that steps/deletion_policy.yaml reads.
fields:
  deletion_policy:
    description: >-
      What destroying does: `DELETE` removes the object, `PREVENT` fails, and `ABANDON` only forgets it.
      Defaults to the provider's setting.
    values: [DELETE, PREVENT, ABANDON]
    in: local
    computed: true
    default_from: "{provider.deletion_policy}"
