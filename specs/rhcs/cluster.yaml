resource: cluster
description: >-
  An OpenShift Dedicated cluster. Only `compute_nodes` changes in place. Any other change is refused, so the cluster is
  rebuilt only with `-replace`.

lifecycle:
  timeouts: { create: 1h, update: 20m, delete: 1h }
  keep_outside_changes: true
  refuse_at_apply: true
  states:
    if: wait != false
    state: state
    ready: ready
    resting: hibernating
    error: [error, uninstalling]
    reason: status.provision_error_message
    interval: 30s
  create:
    post: clusters
    send: object
    body: { additional_trust_bundle: "{proxy.additional_trust_bundle}" }
  read: { get: "clusters/{id}" }
  update: { fields: compute_nodes, patch: "clusters/{id}", send: fields, body: { kind: Cluster } }
  find: { use: find_cluster }
  sweep: { list: { get: clusters, select: items, pages: { number: page } } }

constants: { kind: Cluster }

fields:
  id: { type: string, output: true, description: The id that OCM gave it. }
  name: { <<: &required { type: string, required: true, immutable: refuse }, description: The cluster's name. }
  product: { <<: *required, api: product.id, also_send: { product.kind: Product }, description: "The offering, such as `osd` or `rosa`." }
  cloud_provider: { <<: *required, api: cloud_provider.id, also_send: { cloud_provider.kind: CloudProvider }, description: "`aws` or `gcp`." }
  cloud_region: { <<: *required, api: region.id, also_send: { region.kind: CloudRegion }, description: "The region, such as `us-east-1`." }
  domain_prefix:
    <<: &chosen { type: string, computed: true, immutable: refuse }
    description: The first label of the cluster's domain. Left unset, OCM makes one up.
  version:
    <<: *chosen
    description: The OpenShift version's id, such as `openshift-v4.17.12`. An upgrade that OCM made is left as it is.
    keep_if: newer(old.version, version)
    api: version.id
    also_send: { version.kind: Version }
  properties:
    <<: *chosen
    type: map<string>
    description: Free-form notes that OCM keeps with the cluster.
    if_missing: {}
    # A key that OCM adds could never be taken away again, and would block every plan.
    read_if: count(old.properties) == 0
  wait: { type: bool, in: local, description: Whether create and destroy wait until they are done. Unset means that they do. }

  multi_az: { <<: *chosen, type: bool, if_missing: false, description: Spreads the cluster over three availability zones. }
  availability_zones: { <<: *chosen, type: list<string>, api: nodes.availability_zones, unordered: true, returned: sometimes, description: The zones that it runs in. }
  compute_nodes: { type: int, computed: true, api: nodes.compute, if_missing: 0, description: How many worker nodes it has. }
  compute_machine_type:
    <<: *chosen
    description: Their machine type, such as `m5.xlarge`.
    api: nodes.compute_machine_type.id
    also_send: { nodes.compute_machine_type.kind: MachineType }

  ccs_enabled:
    <<: *chosen
    type: bool
    description: Runs it in your own cloud account rather than Red Hat's.
    api: ccs.enabled
    if_missing: false
    also_send: { ccs.kind: CCS }
  aws_account_id: { <<: &unread { type: string, immutable: refuse, returned: false }, api: aws.account_id, description: That AWS account's id. }
  aws_access_key_id: { <<: *unread, write_only: twin, api: aws.access_key_id, description: An access key for that account. }
  aws_secret_access_key: { <<: *unread, write_only: twin, api: aws.secret_access_key, description: That key's secret. }
  aws_private_link:
    <<: *chosen
    type: bool
    description: Keeps the Kubernetes API off the internet. Red Hat reaches it through AWS PrivateLink.
    api: aws.private_link
    returned: sometimes
    also_send: { api.listening: internal }
  aws_subnet_ids:
    <<: &ids { type: list<string>, immutable: refuse, unordered: true, returned: sometimes }
    description: The subnets of an existing VPC to run in.
    api: aws.subnet_ids
  aws_additional_compute_security_group_ids:
    <<: *ids
    description: More security groups for the worker nodes.
    api: aws.additional_compute_security_group_ids
  aws_additional_infra_security_group_ids:
    <<: *ids
    description: More security groups for the infrastructure nodes.
    api: aws.additional_infra_security_group_ids
  aws_additional_control_plane_security_group_ids:
    <<: *ids
    description: More security groups for the control plane.
    api: aws.additional_control_plane_security_group_ids

  machine_cidr: { <<: *chosen, api: network.machine_cidr, description: The range that nodes get addresses from. }
  service_cidr: { <<: *chosen, api: network.service_cidr, description: The range for services. }
  pod_cidr: { <<: *chosen, api: network.pod_cidr, description: The range for pods. }
  host_prefix: { <<: *chosen, type: int, api: network.host_prefix, description: The prefix length of each node's share of `pod_cidr`. }
  proxy:
    description: A proxy for all traffic that leaves the cluster.
    returned: sometimes
    fields:
      # Upstream stores `""` for a URL that is unset. Only `keep_if` lets a plan keep that.
      http_proxy:
        <<: &url { type: string, immutable: refuse, zero: omitted }
        description: Its URL for HTTP.
        keep_if: not set(http_proxy ?? old.http_proxy)
      https_proxy: { <<: *url, keep_if: "not set(https_proxy ?? old.https_proxy)", description: Its URL for HTTPS. }
      no_proxy: { <<: *url, returned: sometimes, description: "Domains and networks to reach directly, separated by commas." }
      additional_trust_bundle: { <<: *unread, in: path, description: "More certificates for the nodes to trust, as PEM text." }

  state: { type: string, output: true, description: "Where it is in its life, such as `installing` or `ready`." }
  api_url: { type: string, output: true, api: api.url, if_missing: "", description: The Kubernetes API's URL. }
  console_url: { type: string, output: true, api: console.url, if_missing: "", description: The web console's URL. }
