description: The tags that are sent. Those of AWS itself and those in the provider's `ignore_tags` are left alone.
fields:
  tags_all:
    type: map<string>
    description: Its own tags and the provider's `default_tags`.
    computed: true
    api: tags
    zero: omitted
    merges: >-
      {without(
        without_prefixes(merge(provider.default_tags.tags, tags), union(['aws:'], provider.ignore_tags.key_prefixes)),
        provider.ignore_tags.keys)}
    read_as: "{without(without_prefixes(tags_all, union(['aws:'], provider.ignore_tags.key_prefixes)), provider.ignore_tags.keys)}"
