description: Waits for the deleted object at `object` to go, and fails as soon as EKS gives up.
steps:
  - get: "{object}"
    ignore: 404
    until: status() == 404 or (reply.nodegroup.status ?? reply.addon.status ?? reply.fargateProfile.status) == 'DELETE_FAILED'
  - if: status() != 404
    fail: "EKS could not delete it: {live.health.issues[0].message}"
