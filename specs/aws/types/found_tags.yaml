description: The tags that a data source shows.
fields:
  tags:
    type: map<string>
    description: All its tags, but for those of AWS itself and those in the provider's `ignore_tags`.
    computed: true
    read_as: "{without(without_prefixes(tags, union(['aws:'], provider.ignore_tags.key_prefixes)), provider.ignore_tags.keys)}"
