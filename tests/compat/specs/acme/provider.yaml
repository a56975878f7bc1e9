format: 1
description: Lifecycles in the strict style, for the tests of the guarantees.
case: camel
settings:
  endpoint: { type: string, required: true, env: ACME_ENDPOINT }
  token: { type: string, sensitive: true, env: ACME_TOKEN }
  zone: { type: string, env: ACME_ZONE }
  poll_interval: { type: duration, default: 5ms }
endpoints:
  api: { setting: endpoint }
auth:
  bearer: { token: "{provider.token}" }
error_message: message
retry: { status: 409, contains: busy }
poll_interval: "{provider.poll_interval}"
waiters:
  operation: { poll: "{+operation}", state: status, pending: RUNNING, target: DONE, error: problem }
