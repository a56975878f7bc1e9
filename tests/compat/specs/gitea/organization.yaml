resource: organization
description: A shared owner of repositories, whose members are sorted into teams.
id: orgs/{name}
import: "{name}"

lifecycle:
  create: { post: orgs }
  update: { patch: "{id}" }

fields:
  name: { type: string, required: true, immutable: true, api: username, description: The name in its URLs. }
  full_name: { type: string, description: The name that pages show. }
  description: { type: string, description: What it is for. }
  website: { type: string, format: url, description: Its home page. }
  visibility:
    values: [public, limited, private]
    default: public
    description: Whether anyone, signed-in users or only members can see it.
