# Where our requests differ from the CCE description, and why. An entry that no request shows fails a full run.
# The description is of Huawei Cloud's CCE, on which Open Telekom Cloud's is based.
description: cce.v3.swagger.yaml
mount: /(?:cce/[^/]+|addons)
known:
  - reason: The identity service is another API.
    findings:
      - "POST /iam/v3/auth/tokens: not described"
      - "GET /iam/v3/auth/tokens: not described"
      - "GET /iam/v3/auth/catalog: not described"
      - "GET /iam/v3/projects: not described"

  - reason: The network service is another API.
    findings:
      - "GET /vpc/eu-de/v2.0/floatingips: not described"
      - "GET /vpc/eu-de/v2.0/security-groups: not described"
      - "GET /vpc/eu-nl/v2.0/security-groups: not described"

  - reason: The pattern lists the forbidden characters and lacks its negation. The update call has it right.
    findings:
      - "POST /api/v3/projects/{project_id}/clusters: body.spec.description does not match the pattern"

  - reason: Open Telekom Cloud has bare-metal clusters, with a high-speed subnet and the mode underlay_ipvlan.
    findings:
      - "POST /api/v3/projects/{project_id}/clusters: body.spec.type is not in the enum"
      - "POST /api/v3/projects/{project_id}/clusters: body.spec.hostNetwork.highwaySubnet is not described"
      - "POST /api/v3/projects/{project_id}/clusters: body.spec.containerNetwork.mode is not in the enum"

  - reason: Open Telekom Cloud takes one ENI subnet, as eniSubnetId and eniSubnetCIDR.
    findings:
      - "POST /api/v3/projects/{project_id}/clusters: body.spec.eniNetwork.subnets is required"

  - reason: An empty description clears it. The pattern wants at least one character.
    findings:
      - "PUT /api/v3/projects/{project_id}/clusters/{cluster_id}: body.spec.description does not match the pattern"

  - reason: The description types the values of this free-form map as objects. They are strings.
    findings:
      - "POST /api/v3/projects/{project_id}/clusters/{cluster_id}/nodepools: body.spec.nodeTemplate.rootVolume.extendParam.* is not of type object"
      - "POST /api/v3/projects/{project_id}/clusters/{cluster_id}/nodepools: body.spec.nodeTemplate.dataVolumes[].extendParam.* is not of type object"

  - reason: Upstream's updates repeat these constants of the create request.
    findings:
      - "PUT /api/v3/projects/{project_id}/clusters/{cluster_id}/nodepools/{nodepool_id}: body.kind is not described"
      - "PUT /api/v3/projects/{project_id}/clusters/{cluster_id}/nodepools/{nodepool_id}: body.apiVersion is not described"
      - "PUT /api/v3/projects/{project_id}/clusters/{cluster_id}/nodepools/{nodepool_id}: body.spec.type is not described"
