editions: beta
resource: project_service_identity
description: >-
  The service account that Google runs one of its services as in a project, such as the fleet's. Google makes it if it is not
  there yet. It cannot be read or deleted, so destroying this only forgets it.

lifecycle:
  endpoint: service_usage
  headers:
    X-Goog-User-Project: { if: provider.user_project_override, value: "{provider.billing_project ?? project}" }
  timeouts: { create: 20m, read: 10m, delete: 20m }
  create:
    post: projects/{project}/services/{service}:generateServiceIdentity
    wait: operation
    set:
      email: "{reply.response.email}"
      member: { if: set(reply.response.email), value: "serviceAccount:{reply.response.email}" }
  delete: { stop: true }

fields:
  id: { type: string, value: "projects/{project}/services/{service}", description: The service's full name. }
  service: { type: string, required: true, immutable: true, in: path, description: "The service, such as `gkehub.googleapis.com`." }
  project:
    type: string
    description: The Google Cloud project. Defaults to the provider's.
    computed: true
    immutable: true
    in: path
    default_from: "{provider.project}"
  email: { type: string, output: true, in: local, description: The account's address. Some services do not reveal it. }
  member: { type: string, output: true, in: local, description: The account as IAM policies name it. }
