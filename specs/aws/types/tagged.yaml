description: An object's tags.
include: all_tags
fields:
  tags:
    type: map<string>
    description: Its own tags.
    api: { read: tags }
    # A default tag shows here only if the resource names it too, or if it has another value.
    read_as: >-
      {without(
        without(without_prefixes(tags, union(['aws:'], provider.ignore_tags.key_prefixes)), provider.ignore_tags.keys),
        without(provider.default_tags.tags, keys(root.tags)))}
