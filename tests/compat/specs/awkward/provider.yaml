format: 1
description: "Names and texts that are hard on a generator: \"quotes\", \\, {braces}, ${hcl}, */ and \u202E."
settings:
  endpoint: string
  self: { type: option }
configure: match::configure
endpoints:
  type: { url: "https://{provider.self.fn}.example.com/", setting: endpoint }
  store: { url: "file://{provider.endpoint}", store: true }
auth:
  - google: { access_token: "{provider.endpoint}" }
