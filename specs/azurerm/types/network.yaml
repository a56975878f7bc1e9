description: The network of the cluster's pods and services.
defaults:
  enum: { equivalent: case }
x-outbound-ips: &outbound_ips
  type: set<string>
  description: The addresses that traffic leaves from.
  output: true
  api: effectiveOutboundIPs[].id
x-managed: &managed
  type: int
  computed: true
  min: 1
  max: 100
  zero: omitted
  conflicts_with: [outbound_ip_address_ids, outbound_ip_prefix_ids]
  reset_if: (set(outbound_ip_address_ids) or set(outbound_ip_prefix_ids)) and changed(outbound_ip_address_ids, outbound_ip_prefix_ids)

fields:
  network_plugin:
    values: [azure, kubenet, none]
    description: The network plugin. Only a move from `kubenet` to the `overlay` mode of `azure` keeps the cluster.
    required: true
    replace_if: not (old.network_plugin == 'kubenet' and network_plugin == 'azure' and network_plugin_mode == 'overlay')
  network_plugin_mode:
    values: [overlay]
    description: Gives pods addresses outside the virtual network. Removing it replaces the cluster.
    replace_if: not set(network_plugin_mode)
    read_as: { if: "matches(network_plugin_mode, '(?i)^overlay$')", value: overlay }
  network_mode: { values: [bridge, transparent], computed: true, immutable: true, description: The mode of the `azure` plugin. }
  network_policy:
    values: [azure, calico, cilium]
    description: What enforces network policies. It can be added, or changed to `cilium`, in place.
    computed: true
    replace_if: set(old.network_policy) and network_policy != 'cilium'
    changes_if: changed(network_data_plane)
    read_as: { if: reply.networkPolicy != 'none', value: "{network_policy}" }
  network_data_plane:
    values: [azure, cilium]
    description: What forwards packets. It can be changed to `cilium` in place.
    default: azure
    api: networkDataplane
    if_missing: azure
    replace_if: set(old.network_data_plane) and network_data_plane != 'cilium'
  advanced_networking:
    description: Advanced Container Networking Services.
    presence: enabled
    zero: exact
    if_unset: { enabled: false, observability: { enabled: false }, security: { enabled: false } }
    rules: { at_least_one_of: [observability_enabled, security_enabled] }
    fields:
      observability_enabled: { type: bool, default: false, api: observability.enabled, description: Reports on traffic. }
      security_enabled: { type: bool, default: false, api: security.enabled, description: Filters traffic by name. Needs Cilium. }

  ip_versions: { type: list<enum>, values: [IPv4, IPv6], computed: true, immutable: true, api: ipFamilies, zero: omitted, description: The address families. }
  pod_cidr:
    type: string
    description: The pods' range. Once there is one, a change replaces the cluster.
    computed: true
    format: cidr
    replace_if: set(old.pod_cidr)
    changes_if: changed(pod_cidrs, network_plugin_mode)
  pod_cidrs:
    type: list<string>
    description: The pods' ranges, one for each family.
    computed: true
    replace_if: set(old.pod_cidrs)
    changes_if: changed(pod_cidr, network_plugin_mode)
  service_cidr: { type: string, computed: true, immutable: true, format: cidr, description: The services' range. }
  service_cidrs: { type: list<string>, computed: true, immutable: true, description: "The services' ranges, one for each family." }
  dns_service_ip: { type: string, computed: true, immutable: true, format: ip, api: dnsServiceIP, description: The address of the cluster's DNS in that range. }

  outbound_type:
    values: [loadBalancer, managedNATGateway, userAssignedNATGateway, userDefinedRouting, none]
    description: How traffic leaves the cluster.
    default: loadBalancer
  load_balancer_sku:
    values: [basic, standard]
    description: The kind of load balancer.
    default: standard
    immutable: true
    read_as:
      - { if: "matches(load_balancer_sku, '(?i)^basic$')", value: basic }
      - { if: set(load_balancer_sku), value: standard }
  load_balancer_profile:
    description: The load balancer's settings. Adding them to a cluster that has none replaces it.
    computed: true
    replace_if: not set(old.load_balancer_profile)
    reset_if: changed(outbound_type) and outbound_type != 'loadBalancer'
    changes_if: changed(outbound_type)
    fields:
      backend_pool_type:
        values: [NodeIPConfiguration, NodeIP]
        description: How it refers to nodes.
        default: NodeIPConfiguration
        read_as:
          - { if: "matches(backend_pool_type, '(?i)^NodeIP$')", value: NodeIP }
          - { if: set(backend_pool_type), value: NodeIPConfiguration }
      idle_timeout_in_minutes: { type: int, default: 30, min: 4, max: 100, zero: omitted, description: How long an idle connection lasts. }
      outbound_ports_allocated: { type: int, default: 0, min: 0, max: 64000, api: allocatedOutboundPorts, description: The SNAT ports for each node. 0 lets Azure choose. }
      managed_outbound_ip_count:
        <<: *managed
        description: The IPv4 addresses that AKS makes for it.
        api: managedOutboundIPs.count
        default_from:
          if: set(old.outbound_ip_address_ids ?? old.outbound_ip_prefix_ids) and not set(outbound_ip_address_ids ?? outbound_ip_prefix_ids)
          value: 1
      managed_outbound_ipv6_count: { <<: *managed, api: managedOutboundIPs.countIPv6, description: The IPv6 addresses that AKS makes for it. }
      outbound_ip_address_ids:
        type: set<string>
        description: Public addresses of yours for it.
        equivalent: case
        conflicts_with: outbound_ip_prefix_ids
        api: { read: "outboundIPs.publicIPs[].id" }
        send_to: { "outboundIPs.publicIPs[].id": { if: set(outbound_ip_address_ids), value: "{outbound_ip_address_ids}" } }
      outbound_ip_prefix_ids:
        type: set<string>
        description: Public prefixes of yours for it.
        equivalent: case
        api: { read: "outboundIPPrefixes.publicIPPrefixes[].id" }
        send_to: { "outboundIPPrefixes.publicIPPrefixes[].id": { if: set(outbound_ip_prefix_ids), value: "{outbound_ip_prefix_ids}" } }
      effective_outbound_ips:
        <<: *outbound_ips
        changes_if: changed(managed_outbound_ip_count, managed_outbound_ipv6_count, outbound_ip_address_ids, outbound_ip_prefix_ids)
  nat_gateway_profile:
    description: The NAT gateway's settings. Adding them to a cluster that has none replaces it.
    computed: true
    replace_if: not set(old.nat_gateway_profile)
    reset_if: changed(outbound_type) and not (outbound_type in ['managedNATGateway', 'userAssignedNATGateway'])
    changes_if: changed(outbound_type)
    fields:
      idle_timeout_in_minutes: { type: int, default: 4, min: 4, max: 120, zero: omitted, description: How long an idle connection lasts. }
      managed_outbound_ip_count:
        { type: int, computed: true, min: 1, max: 100, zero: omitted, api: managedOutboundIPProfile.count, description: The addresses that AKS makes for it. }
      effective_outbound_ips: { <<: *outbound_ips, changes_if: changed(managed_outbound_ip_count) }

rules:
  - if: set(network_mode) and network_plugin != 'azure'
    error: "`network_mode` cannot be set if `network_plugin` is not `azure`."
  - if: set(pod_cidr) and network_plugin == 'azure' and not set(network_plugin_mode)
    error: "`pod_cidr` and `azure` cannot be set together unless `network_plugin_mode` is `overlay`."
  - if: creating() and set(dns_service_ip) != (set(service_cidr) or set(service_cidrs))
    error: "`dns_service_ip` and `service_cidr` must both be set, or neither."
  - if: creating() and (count(pod_cidrs) == 2 or count(service_cidrs) == 2) and count(ip_versions) != 2
    error: Two `pod_cidrs` or `service_cidrs` need dual-stack networking, with both `ip_versions`.
  - if: count(ip_versions) == 1 and 'IPv6' in ip_versions
    error: "`ip_versions` must have `IPv4`: `IPv6` alone is not supported."
  - if: load_balancer_sku == 'basic' and (configured(load_balancer_profile) or configured(nat_gateway_profile))
    error: "`load_balancer_profile` and `nat_gateway_profile` need the `load_balancer_sku` `standard`."
  - if: advanced_networking.security_enabled and (network_data_plane != 'cilium' or network_plugin != 'azure')
    error: For `security_enabled`, `network_data_plane` must be set to `cilium` and `network_plugin` to `azure`.
