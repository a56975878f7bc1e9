description: Brings the tags of the object whose ARN is `owner` in line.
steps:
  - fields: [tags, tags_all]
    if: set(removed(tags_all))
    delete: tags/{owner}
    query: { tagKeys: "{removed(tags_all)}" }
    wait: none
  - fields: [tags, tags_all]
    if: set(added(tags_all))
    post: tags/{owner}
    body: { tags: "{added(tags_all)}" }
    wait: none
