description: Waits until the cluster at the path `address` is ready. It is `saved.cluster` afterwards.
steps:
  - get: "{address}"
    into: cluster
    states:
      state: state
      ready: ready
      error: [error, uninstalling]
      reason: status.provision_error_message
      interval: 30s
