description: What every object has that lives in a region.
fields:
  region:
    type: string
    description: Its region. Defaults to the provider's, and a change of either replaces it.
    in: local
    computed: true
    default_from: "{provider.region}"
    pattern: '^[a-z]{2,4}(?:-[a-z]+)+-\d{1,2}$'
    replace_if: set(old.region)
