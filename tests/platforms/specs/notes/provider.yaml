format: 1
settings:
  endpoint: string
  insecure: { type: bool, env: NOTES_INSECURE }
endpoints:
  api: { url: "https://api.example.com/", setting: endpoint }
tls: { insecure: "{provider.insecure}" }
