description: The parts of a cluster that are about the network of its nodes and pods.
fields:
  network:
    type: string
    description: The VPC network's name or link.
    default: default
    immutable: true
    api: { send: network, read: networkConfig.network }
    link: projects/{project}/global/networks/
    equivalent: link
    normalized: true
    normalized_if: not matches(network, '^projects/')
  subnetwork:
    type: string
    description: The name or link of the nodes' subnetwork.
    computed: true
    immutable: true
    api: { send: subnetwork, read: networkConfig.subnetwork }
    link: projects/{project}/regions/{extract(location, '^(.+?)(?:-[a-z])?$')}/subnetworks/
    equivalent: link
    normalized: true
    normalized_if: not matches(subnetwork, '^projects/')

  ip_allocation_policy: { type: cluster_addresses, computed: true, immutable: presence, presence: useIpAliases }
  networking_mode:
    description: Whether pods get alias addresses or routes. Defaults to `VPC_NATIVE`, unless `cluster_ipv4_cidr` is set.
    values: [VPC_NATIVE, ROUTES]
    computed: true
    immutable: true
    default_from:
      - { if: configured(cluster_ipv4_cidr) and not enable_autopilot, value: ROUTES }
      - VPC_NATIVE
    api: ipAllocationPolicy.useIpAliases
    translate: { VPC_NATIVE: true, ROUTES: false }
    if_missing: ROUTES
  cluster_ipv4_cidr:
    type: string
    description: The pods' addresses in a cluster with routes. It must be a private range.
    computed: true
    immutable: true
    conflicts_with: ip_allocation_policy
    hooks: { validate: "spelling::private_network" }
  services_ipv4_cidr: { type: string, output: true, description: The services' addresses. }
  default_max_pods_per_node:
    type: int
    description: The most pods on a node, unless its pool says otherwise.
    computed: true
    immutable: true
    conflicts_with: enable_autopilot
    api: defaultMaxPodsConstraint.maxPodsPerNode
    zero: omitted
    unset_is_zero: false

  datapath_provider:
    description: "`ADVANCED_DATAPATH` is Dataplane V2, which uses eBPF rather than kube-proxy."
    values: [DATAPATH_PROVIDER_UNSPECIFIED, LEGACY_DATAPATH, ADVANCED_DATAPATH]
    computed: true
    immutable: true
    api: networkConfig.datapathProvider
    unset_equals: DATAPATH_PROVIDER_UNSPECIFIED
  network_policy:
    description: Enforces Kubernetes network policies without Dataplane V2. It needs `addons_config.network_policy_config`.
    computed: true
    reset_if: old.network_policy.enabled
    conflicts_with: enable_autopilot
    if_unset: {}
    if_missing: { provider: PROVIDER_UNSPECIFIED }
    include: switch
    fields:
      provider: { values: [PROVIDER_UNSPECIFIED, CALICO], unset_equals: PROVIDER_UNSPECIFIED, description: What enforces them. }
  enable_fqdn_network_policy:
    type: bool
    description: Lets policies name hosts. Turning it off replaces the cluster.
    default: false
    replace_if: old.enable_fqdn_network_policy
    # Turned on elsewhere, it must not replace the cluster.
    read_if: old.enable_fqdn_network_policy
    api: networkConfig.enableFqdnNetworkPolicy
    zero: omitted
    if_removed: false
  enable_cilium_clusterwide_network_policy:
    type: bool
    description: Allows Cilium's policies for the whole cluster.
    default: false
    api: networkConfig.enableCiliumClusterwideNetworkPolicy
    zero: omitted
    if_removed: false
  enable_multi_networking:
    type: bool
    description: Lets pods have several network interfaces.
    default: false
    api: networkConfig.enableMultiNetworking
  enable_intranode_visibility:
    type: bool
    description: Sends traffic between pods on one node through the VPC, where flow logs see it.
    computed: true
    default_from: { if: enable_autopilot, value: true }
    conflicts_with: enable_autopilot
    api: networkConfig.enableIntraNodeVisibility
  in_transit_encryption_config:
    description: Encryption of pods' traffic between nodes.
    values: [IN_TRANSIT_ENCRYPTION_CONFIG_UNSPECIFIED, IN_TRANSIT_ENCRYPTION_DISABLED, IN_TRANSIT_ENCRYPTION_INTER_NODE_TRANSPARENT]
    api: networkConfig.inTransitEncryptionConfig
    unset_equals: IN_TRANSIT_ENCRYPTION_CONFIG_UNSPECIFIED
    if_removed: IN_TRANSIT_ENCRYPTION_DISABLED
    keep_if: not set(in_transit_encryption_config) and old.in_transit_encryption_config == 'IN_TRANSIT_ENCRYPTION_DISABLED'
  private_ipv6_google_access:
    type: string
    description: IPv6 between pods and Google's services, such as `PRIVATE_IPV6_GOOGLE_ACCESS_TO_GOOGLE`.
    computed: true
    api: networkConfig.privateIpv6GoogleAccess
  default_snat_status:
    type: off_switch
    description: Gives pods' outbound traffic their node's address.
    computed: true
    api: networkConfig.defaultSnatStatus
  network_performance_config:
    type: network_performance
    api: networkConfig.networkPerformanceConfig
    if_removed: {}
    keep_if: not set(network_performance_config) and not set(old.network_performance_config.total_egress_bandwidth_tier)

  enable_l4_ilb_subsetting:
    type: bool
    description: Puts only some nodes behind each internal load balancer. Turning it off replaces the cluster.
    computed: true
    replace_if: old.enable_l4_ilb_subsetting
    api: networkConfig.enableL4ilbSubsetting
  disable_l4_lb_firewall_reconciliation:
    type: bool
    description: Leaves the firewall rules of load balancers for you to make.
    default: false
    api: networkConfig.disableL4LbFirewallReconciliation
  service_external_ips_config:
    type: switch
    description: Lets services have `externalIPs`.
    computed: true
    api: networkConfig.serviceExternalIpsConfig
  gateway_api_config:
    description: The Kubernetes Gateway API.
    computed: true
    api: networkConfig.gatewayApiConfig
    fields:
      channel:
        description: Which of its definitions are installed.
        values: [CHANNEL_DISABLED, CHANNEL_EXPERIMENTAL, CHANNEL_STANDARD]
        required: true

  dns_config:
    description: DNS inside the cluster. Autopilot heeds only `additive_vpc_scope_dns_domain`.
    computed: true
    reset_if: >-
      set(old.dns_config.additive_vpc_scope_dns_domain) or (not enable_autopilot and (set(old.dns_config.cluster_dns)
      or set(old.dns_config.cluster_dns_scope) or set(old.dns_config.cluster_dns_domain)))
    replace_if: enable_autopilot and changed(dns_config.additive_vpc_scope_dns_domain)
    api: networkConfig.dnsConfig
    if_removed: {}
    fields:
      cluster_dns:
        description: What answers.
        values: [PROVIDER_UNSPECIFIED, PLATFORM_DEFAULT, CLOUD_DNS, KUBE_DNS]
        default: PROVIDER_UNSPECIFIED
        unset_equals: PROVIDER_UNSPECIFIED
        keep_if: root.enable_autopilot
      cluster_dns_scope:
        description: Where Cloud DNS makes the records visible.
        values: [DNS_SCOPE_UNSPECIFIED, CLUSTER_SCOPE, VPC_SCOPE]
        unset_equals: DNS_SCOPE_UNSPECIFIED
        keep_if: root.enable_autopilot
      cluster_dns_domain: { type: string, keep_if: root.enable_autopilot, description: The suffix of services' names. }
      additive_vpc_scope_dns_domain:
        type: string
        description: With `CLUSTER_SCOPE`, a second suffix that the whole VPC sees. On Autopilot a change replaces the cluster.
