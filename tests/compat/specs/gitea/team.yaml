resource: team
description: Members of an organisation who share the same access.

lifecycle:
  # A team is created under its organisation, and from then on found by the number that the server gave it.
  create: { post: "orgs/{organization}/teams" }
  read: { get: "teams/{id}" }
  # Without a `permission`, the server ignores `all_repositories`.
  update: { patch: "teams/{id}", send: fields, body: { permission: read } }

fields:
  id: { type: string, output: true, description: Its number. }
  organization:
    type: string
    description: The organisation's name.
    required: true
    immutable: true
    api: { read: organization.name }
  name: { type: string, required: true, max_length: 255, description: A name that is unique in the organisation. }
  description: { type: string, description: What it is for. }
  access:
    type: map<enum>
    values: [read, write]
    description: The access to each part of a repository, such as `repo.code` or `repo.issues`.
    required: true
    api: units_map
  all_repositories:
    type: bool
    description: Gives that access to every repository of the organisation.
    api: includes_all_repositories
