resource: cce_cluster_v3
description: A Kubernetes cluster in Cloud Container Engine. Its nodes are in `opentelekomcloud_cce_node_pool_v3`.
import: ["{id}", "{region}/{id}"]

lifecycle:
  paths:
    clusters: api/v3/projects/{session.project_id}/clusters
    # In these two, `false` sends nothing.
    storage_choice: "{extract(delete_all_storage, '(?i)true|try')}"
    network_choice: "{extract(delete_all_network, '(?i)true|try')}"
  timeouts: { create: 30m, delete: 30m }
  keep_outside_changes: true
  refuse_at_apply: true
  states:
    state: status.phase
    ready: Available
    resting: Hibernation
    error: [Unavailable, Error, Empty, Deleting]
    reason: [status.message, status.reason]

  before_create: { if: set(eip), use: find_eip }
  create: { post: "{clusters}" }
  after_create:
    # The default add-ons turn up a little after the cluster is available.
    - if: not ignore_addons
      endpoint: addons
      get: api/v3/addons?cluster_id={id}
      until: set(reply.items)
      timeout: 10m
      tolerate_if: not no_addons
    - { if: no_addons, hook: addons::remove_all }
  read:
    - get: "{clusters}/{id}"
    - use: cluster_details
  update:
    - { fields: [description, security_group_id], put: "{clusters}/{id}", send: changed }
    - { fields: flavor_id, post: "{clusters}/{id}/operation/resize", body: { flavorResize: "{flavor_id}" } }
    # The phase stays `Available` for a moment after the request.
    - fields: flavor_id
      get: "{clusters}/{id}"
      until: (reply.spec.flavor == flavor_id and reply.status.phase == 'Available') or reply.status.phase in ['Unavailable', 'Error']
    # The new address is looked up first, so that a wrong one leaves the old one bound.
    - { fields: eip, if: set(eip), use: find_eip }
    - { fields: eip, if: set(old.eip), put: "{clusters}/{id}/mastereip", body: { spec.action: unbind } }
    - fields: eip
      if: set(eip)
      put: "{clusters}/{id}/mastereip"
      body: { spec: { action: bind, elasticIp: "{eip}", spec.id: "{saved.eip.floatingips[0].id}" } }
  delete:
    delete: "{clusters}/{id}"
    query:
      delete_efs: "{delete_efs ?? storage_choice}"
      delete_evs: "{delete_evs ?? storage_choice}"
      delete_obs: "{delete_obs ?? storage_choice}"
      delete_sfs: "{delete_sfs ?? storage_choice}"
      delete_eni: "{delete_eni ?? network_choice}"
      delete_net: "{delete_net ?? network_choice}"
  find: { get: "{clusters}", select: items, where: { metadata.name: "{name}" } }
  sweep: { list: { get: "{clusters}", select: items } }

constants: { kind: Cluster, apiVersion: v3, spec.authentication.authenticatingProxy: {} }
hooks: { expand: cluster::prefer_lone_ca, flatten: cluster::read_details }

include: [regional, cluster_details]
fields:
  id: { type: string, output: true, api: metadata.uid, description: The cluster's id. }
  name:
    type: string
    description: The cluster's name, of 4 to 128 lower-case letters, digits and hyphens.
    required: true
    immutable: true
    pattern: ^[a-z][a-z0-9-]{2,126}[a-z0-9]$
    api: metadata.name
  description:
    type: string
    description: A note about the cluster. `""` clears it.
    computed: true
    api: spec.description
    unset_is_zero: false
    if_missing: ""
  cluster_type: { type: string, required: true, immutable: true, api: spec.type, description: "`VirtualMachine` or `BareMetal`." }
  flavor_id:
    type: string
    description: The control plane's size, such as `cce.s1.small`. The `cce.s2` sizes have three masters. It can grow in place.
    required: true
    api: spec.flavor
    replace_if: >-
      extract(flavor_id, '^.*[.]') != extract(old.flavor_id, '^.*[.]')
      or not (matches(old.flavor_id, 'small$') or matches(flavor_id, 'xlarge$') or (matches(old.flavor_id, 'medium$') and matches(flavor_id, 'large$')))
  cluster_version:
    type: string
    description: The Kubernetes version, such as `v1.29`. State holds it in full, as in `v1.29.2-r0`. Upgrade in the console.
    computed: true
    immutable: refuse
    keep_if: newer(old.cluster_version, cluster_version)
    api: spec.version
    normalized: true
    hooks: { equivalent: cluster::same_version }
  billing_mode: { type: int, computed: true, immutable: true, api: spec.billingMode, description: How it is charged. 0 is by use. }
  labels: { type: map<string>, immutable: true, api: metadata.labels, returned: false, description: Labels to send at create. }
  annotations: { type: map<string>, immutable: true, api: metadata.annotations, returned: false, description: Annotations to send at create. }
  extend_param:
    type: map<string>
    description: Further options, by the API's own keys. `multi_az` and `eip` win over theirs.
    immutable: true
    api: spec.extendParam
    returned: false
  multi_az:
    type: bool
    description: Spreads the masters over availability zones. Needs a `cce.s2` flavor.
    immutable: true
    api: spec.extendParam.clusterAZ
    translate: { "true": multi_az }
    returned: false
  enable_volume_encryption:
    type: bool
    description: Encrypts the masters' disks.
    computed: true
    immutable: true
    api: spec.enableMasterVolumeEncryption
    zero: always
  no_addons:
    type: bool
    description: Removes the default add-ons once the cluster is created. Changing it later has no effect.
    in: local
    conflicts_with: ignore_addons

  vpc_id: { type: string, required: true, immutable: true, api: spec.hostNetwork.vpc, description: The VPC that it runs in. }
  subnet_id: { type: string, required: true, immutable: true, api: spec.hostNetwork.subnet, description: The network id of the masters' subnet. }
  highway_subnet_id:
    type: string
    description: The high-speed network of a bare-metal cluster.
    computed: true
    immutable: true
    api: spec.hostNetwork.highwaySubnet
  security_group_id:
    type: string
    description: The nodes' security group. Left unset, CCE makes one.
    computed: true
    api: spec.hostNetwork.SecurityGroup
  container_network_type:
    type: string
    description: "How pods are connected: `overlay_l2`, `vpc-router`, `eni` or `underlay_ipvlan`."
    required: true
    immutable: true
    api: spec.containerNetwork.mode
  container_network_cidr:
    type: string
    description: The range that pods get addresses from.
    computed: true
    immutable: true
    api: spec.containerNetwork.cidr
    # CCE picks another range if this one clashes, and would do so again.
    read_if: not set(old.container_network_cidr)
  eni_subnet_id:
    type: string
    description: In the mode `eni`, the IPv4 subnet id (not the network id) of the pods' subnet.
    computed: true
    immutable: true
    requires: eni_subnet_cidr
    api: spec.eniNetwork.eniSubnetId
  eni_subnet_cidr:
    type: string
    description: That subnet's range.
    computed: true
    immutable: true
    requires: eni_subnet_id
    api: spec.eniNetwork.eniSubnetCIDR
  kubernetes_svc_ip_range:
    type: string
    description: The range that services get addresses from.
    computed: true
    immutable: true
    api: spec.kubernetesSvcIpRange
  kube_proxy_mode:
    description: How kube-proxy forwards traffic to services.
    values: [ipvs, iptables]
    aliases: { IPVS: ipvs, IPTABLES: iptables }
    equivalent: case
    computed: true
    immutable: true
    api: spec.kubeProxyMode
  eip:
    type: string
    description: One of the project's elastic IPs, at which the Kubernetes API is reached from outside.
    format: ip
    api: spec.extendParam.clusterExternalIP
    by_hook: read

  authentication_mode:
    type: string
    description: "How the Kubernetes API knows its callers: `rbac`, `authenticating_proxy` or, for a new cluster that names none, `x509`."
    immutable: true
    default_from: x509
    api: spec.authentication.mode
  authenticating_proxy:
    description: The proxy that vouches for callers. Each value is PEM text, plain or in base64.
    api: spec.authentication.authenticatingProxy
    returned: false
    fields:
      ca: { <<: &pem { type: string, required: true, immutable: true, send_as: base64, returned: false }, description: The root certificate. }
      cert: { <<: *pem, description: The client certificate that it issued. }
      private_key: { <<: *pem, write_only: twin, description: That certificate's key. }
  authenticating_proxy_ca:
    <<: *pem
    description: The proxy's root certificate. With it, `authenticating_proxy` is not sent.
    deprecated: Use the block `authenticating_proxy`.
    required: false
    api: spec.authentication.authenticatingProxy.ca

  delete_efs:
    <<: &delete_one
      <<: &delete { values: ["true", try, "false"], equivalent: case, in: local }
      conflicts_with: [delete_all_storage, delete_all_network]
    description: Whether the cluster's SFS Turbo file systems go with it. With `try`, a failure does not stop the deletion.
  delete_evs: { <<: *delete_one, description: The same for its disks. }
  delete_obs: { <<: *delete_one, description: The same for its buckets. }
  delete_sfs: { <<: *delete_one, description: The same for its SFS file systems. }
  delete_eni: { <<: *delete_one, description: The same for its network interfaces. }
  delete_net: { <<: *delete_one, description: The same for its load balancers. }
  delete_all_storage: { <<: *delete, description: "Stands for `delete_efs`, `delete_evs`, `delete_obs` and `delete_sfs`." }
  delete_all_network: { <<: *delete, description: Stands for `delete_eni` and `delete_net`. }

  status: { type: string, output: true, api: status.phase, description: "Its phase, such as `Available`." }
  internal: { type: string, output: true, by_hook: read, description: The Kubernetes API's URL inside the VPC. }
  external: { type: string, output: true, by_hook: read, changes_if: changed(eip), description: Its URL at `eip`. }
  external_otc: { type: string, output: true, by_hook: read, description: Its URL through the cloud's API gateway. }
  security_group_control: { type: string, output: true, by_hook: read, description: The security group that CCE made for the masters. }
  security_group_node: { type: string, output: true, by_hook: read, description: The one that it made for the nodes. }
  installed_addons:
    type: set<string>
    description: The ids of the installed add-ons.
    output: true
    api: addons.items[].metadata.uid
    returned: sometimes
    changes_if: changed(ignore_addons) and not ignore_addons
  certificate_clusters:
    type: list<certificate_cluster>
    api: { read: certificates.clusters }
    value: { if: not ignore_certificate_clusters_data, value: "{certificate_clusters}" }
    changes_if: changed(eip, ignore_certificate_clusters_data)
  certificate_users:
    type: list
    description: An administrator's credentials. The ephemeral `opentelekomcloud_cce_cluster_credentials_v3` gives them without storing them.
    api: { read: certificates.users }
    value: { if: not ignore_certificate_users_data, value: "{certificate_users}" }
    changes_if: changed(ignore_certificate_users_data)
    fields:
      name: { type: string, output: true, description: The user's name. }
      client_certificate_data: { type: string, output: true, api: user.client-certificate-data, description: "The certificate, in base64." }
      client_key_data: { type: string, output: true, sensitive: true, api: user.client-key-data, description: "Its key, in base64." }

rules:
  - if: authentication_mode == 'authenticating_proxy' and not set(authenticating_proxy) and not set(authenticating_proxy_ca)
    error: The `authentication_mode` "authenticating_proxy" needs the block `authenticating_proxy`.
  - if: not creating() and changed(no_addons)
    warning: "`no_addons` counts only when a cluster is created. This one keeps the add-ons that it has."
