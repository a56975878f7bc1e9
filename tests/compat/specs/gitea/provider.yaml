format: 1
description: Organisations, teams and repositories on a Gitea server.

settings:
  url: { type: string, required: true, env: GITEA_URL, description: "The server, such as `https://git.example.com`." }
  token: { type: string, sensitive: true, env: GITEA_TOKEN, description: An access token. }

endpoints:
  api: "{provider.url}/api/v1/"

auth:
  bearer: { token: "{provider.token}", prefix: token }

error_message: message
