format: 1

settings:
  url: { type: string, required: true }
  token: { type: string, sensitive: true }

endpoints:
  api: "{provider.url}/"

auth:
  bearer: { token: "{provider.token}" }
