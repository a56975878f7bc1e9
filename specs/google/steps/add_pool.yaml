description: Adds an inline pool to a cluster that exists.
steps:
  # The pool is there already if the reply to an earlier try was lost.
  - { post: "{id}/nodePools", send: object, envelope: nodePool, ignore: 409 }
  - get: "{id}/nodePools/{name}"
    states: { state: status, ready: RUNNING, error: [RUNNING_WITH_ERROR, ERROR], reason: statusMessage }
