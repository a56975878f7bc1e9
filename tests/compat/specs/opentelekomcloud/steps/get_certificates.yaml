description: Gets a cluster's kubeconfig, with a new certificate if there is a `duration`.
steps:
  - { if: not set(duration), get: "{certificates}" }
  - { if: set(duration), post: "{certificates}", body: { duration: "{duration}" } }
