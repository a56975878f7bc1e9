# Where our requests differ from OCM's own description, and why. An entry that no request shows fails a full run.
description: clusters_mgmt.v1.openapi.json
known:
  - reason: Tokens come from Red Hat's sign-on service, which is another API.
    findings:
      - "POST /sso/token: not described"

  - reason: The service takes this parameter and upstream sends it, but the description lacks it.
    findings:
      - "POST /api/clusters_mgmt/v1/clusters/{cluster_id}/machine_pools: query.fetchUserTagsOnly is not described"
      - "GET /api/clusters_mgmt/v1/clusters/{cluster_id}/machine_pools/{machine_pool_id}: query.fetchUserTagsOnly is not described"
      - "PATCH /api/clusters_mgmt/v1/clusters/{cluster_id}/machine_pools/{machine_pool_id}: query.fetchUserTagsOnly is not described"
