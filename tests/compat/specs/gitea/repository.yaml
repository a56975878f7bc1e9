resource: repository
description: A Git repository that an organisation owns.
id: repos/{organization}/{name}
import: "{organization}/{name}"

lifecycle:
  create: { post: "orgs/{organization}/repos" }
  # Create ignores these.
  after_create:
    - { patch: "{id}", body: { website: "{website}", has_wiki: "{wiki}" } }
    - { put: "{id}/topics", body: { topics: "{topics}" }, if: set(topics) }
  update:
    - { patch: "{id}" }
    - { put: "{id}/topics", fields: topics }

fields:
  organization: { type: string, required: true, immutable: true, in: path, description: The owner's name. }
  name: { type: string, required: true, immutable: true, pattern: '^[\w.-]+$', description: The name in its URLs. }
  description: { type: string, description: What it holds. }
  website: { type: string, format: url, description: The project's home page. }
  private: { type: bool, description: Hides it from those who were not given access. }
  wiki: { type: bool, computed: true, api: has_wiki, description: Whether it has a wiki. }
  topics: { type: set<string>, description: Words to find it by. }
  auto_init:
    type: bool
    description: Starts it with one commit.
    immutable: true
    returned: false
  clone_url: { type: string, output: true, description: Where to clone it over HTTP. }
