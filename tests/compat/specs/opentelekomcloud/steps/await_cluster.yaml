description: Waits until a pool's cluster takes requests.
steps:
  - get: "{cluster}"
    states: { state: status.phase, ready: Available, reason: [status.message, status.reason] }
    timeout: "{timeouts.default ?? '15m'}"
