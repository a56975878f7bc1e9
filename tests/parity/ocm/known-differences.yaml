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
      - "POST /api/clusters_mgmt/v1/clusters/{cluster_id}/node_pools: query.fetchUserTagsOnly is not described"
      - "GET /api/clusters_mgmt/v1/clusters/{cluster_id}/node_pools/{node_pool_id}: query.fetchUserTagsOnly is not described"
      - "PATCH /api/clusters_mgmt/v1/clusters/{cluster_id}/node_pools/{node_pool_id}: query.fetchUserTagsOnly is not described"
      - "POST /api/clusters_mgmt/v1/clusters/{cluster_id}/upgrade_policies: query.dryRun is not described"
      - "POST /api/clusters_mgmt/v1/clusters/{cluster_id}/control_plane/upgrade_policies: query.dryRun is not described"
      - "POST /api/clusters_mgmt/v1/clusters/{cluster_id}/node_pools/{node_pool_id}/upgrade_policies: query.dryRun is not described"

  - reason: >-
      The description shows a linked list as an array, while Red Hat's SDK writes it as an object with `items`. Upstream's
      tests expect that for users, and it builds log forwarders in the same way.
    findings:
      - "POST /api/clusters_mgmt/v1/clusters: body.htpasswd.users is not of type array"
      - "POST /api/clusters_mgmt/v1/clusters: body.control_plane.log_forwarders is not of type array"
      - "POST /api/clusters_mgmt/v1/clusters/{cluster_id}/identity_providers: body.htpasswd.users is not of type array"
