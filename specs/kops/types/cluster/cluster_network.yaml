description: A cluster's addresses, names and subnets.
under: spec
fields:
  network_id: { type: string, api: networkID, description: "An existing VPC or network to use. Without one, kOps makes its own." }
  network_cidr:
    type: string
    description: The network's range. On AWS it defaults to that of the existing VPC, or to `172.20.0.0/16` for a new one.
    computed: true
    api: networkCIDR
    changes_if: set(cloud_provider.aws) and changed(network_id)
    default_from: { if: creating() and set(cloud_provider.aws) and not set(network_id), value: 172.20.0.0/16 }
  additional_network_cidrs: { type: list<string>, api: additionalNetworkCIDRs, description: More ranges of the same VPC. }
  non_masquerade_cidr:
    type: string
    description: The range that pod and service addresses come from. Defaults to `100.64.0.0/10`.
    computed: true
    api: nonMasqueradeCIDR
    default_from:
      - { if: creating() and set(networking.amazon_vpc) and not configured(network_cidr), value: "{network_cidr}" }
      - if: creating() and not set(networking.gce) and (configured(network_cidr) or not set(networking.amazon_vpc))
        value: 100.64.0.0/10
  pod_cidr:
    type: string
    description: The part of that range for pods. With `networking.gce`, it defaults to a free range and is then kept.
    api: podCIDR
    keep_if: set(cloud_provider.gce) and set(networking.gce) and not set(pod_cidr)
  service_cluster_ip_range:
    type: string
    description: The same for services.
    api: serviceClusterIPRange
    keep_if: set(cloud_provider.gce) and set(networking.gce) and not set(service_cluster_ip_range)
  networking: networking

  dns_zone: { type: string, description: "The DNS zone that holds the cluster's records, by name or id." }
  cluster_dns_domain:
    type: string
    description: The suffix of names inside the cluster, normally `cluster.local`.
    api: clusterDNSDomain
  master_public_name:
    type: string
    description: The API server's name from outside. Defaults to `api.` and the cluster's name.
    computed: true
    default_from: { if: creating(), value: "api.{name}" }
  master_internal_name: { type: string, computed: true, description: The API server's name from inside. }
  additional_sans: { type: list<string>, description: More names and addresses for the API server's certificate. }
  api: api_access

  subnet:
    type: list
    description: The subnets that machines and load balancers are placed in.
    required: true
    api: subnets
    key: name
    min_items: 1
    fields:
      name: { type: string, required: true, description: The name that instance groups know it by. }
      type: { type: string, description: "`Public`, `Private`, `DualStack`, or `Utility` for load balancers and NAT gateways." }
      zone: { type: string, description: Its availability zone. }
      region: { type: string, description: "Its region, on clouds whose subnets span zones." }
      cidr:
        type: string
        description: Its IPv4 range. For a subnet that kOps makes, it defaults to a free part of the network.
        computed: true
      ipv6_cidr: { type: string, api: ipv6CIDR, description: Its IPv6 range. }
      provider_id: { type: string, api: id, description: The id of an existing subnet to use. }
      egress:
        type: string
        description: The id of the gateway or instance that traffic leaves by, or `External` if you route it yourself.
      public_ip: { type: string, api: publicIP, description: The Elastic IP of its NAT gateway. }
      additional_routes:
        type: list
        description: More entries for its route table.
        fields:
          cidr: { type: string, description: The destination. }
          target: { type: string, description: The id of the next hop. }

  tag_subnets:
    type: negated_bool
    description: Whether kOps tags the subnets, which it does unless told otherwise.
    api: DisableSubnetTags
    unwrap: value

  topology:
    description: Which machines have public addresses. Unset, all do.
    unset_equals: { masters: public, nodes: public, dns: { type: Public } }
    fields:
      masters: { type: string, description: "`public` or `private`, for the control plane." }
      nodes: { type: string, description: "`public` or `private`, for workers." }
      dns:
        description: Who can resolve the cluster's names.
        unset_equals: { type: Public }
        fields:
          type: { type: string, description: "`Public` or `Private`." }
      bastion:
        description: How the SSH jump hosts are reached.
        fields:
          bastion_public_name: { type: string, description: Their DNS name. }
          idle_timeout_seconds: { type: int, zero: exact, description: How long their load balancer keeps a silent connection. }
          load_balancer:
            description: The load balancer in front of them.
            fields:
              type: { type: string, description: "`Public` or `Internal`." }
              additional_security_groups: { type: list<string>, description: Security groups to attach besides its own. }

  egress_proxy:
    description: A proxy for all traffic that leaves the cluster.
    fields:
      proxy_excludes:
        type: string
        description: Hosts and ranges to reach directly, joined by commas. kOps adds the cluster's own.
        api: excludes
      http_proxy:
        description: Where the proxy listens.
        zero: always
        fields:
          host: { type: string, description: Its name or address. }
          port: { type: int, description: Its port. }

editions:
  v1_36:
    fields:
      networking:
        description: The cluster's addresses and subnets, and one block for the pod network.
        required: true
        api: .
        include: networking
        fields:
          isolate_control_plane: { type: bool, api: isolateMasters, zero: exact, description: Keeps the control plane off the pod network. }
      network_id: { at: networking.network_id }
      network_cidr:
        at: networking.network_cidr
        description: >-
          The network's range. On AWS it defaults to that of the existing VPC, or to `172.20.0.0/16` for a new one. A new
          network on Azure gets `10.0.0.0/16`.
        changes_if: set(root.cloud_provider.aws) and changed(network_id)
        default_from:
          - { if: creating() and set(root.cloud_provider.aws) and not set(network_id), value: 172.20.0.0/16 }
          - { if: creating() and set(root.cloud_provider.azure) and not set(network_id), value: 10.0.0.0/16 }
      additional_network_cidrs: { at: networking.additional_network_cidrs }
      non_masquerade_cidr:
        at: networking.non_masquerade_cidr
        default_from:
          - { if: creating() and set(amazon_vpc) and not configured(network_cidr), value: "{network_cidr}" }
          - if: creating() and set(root.cloud_provider.gce) and (set(gcp) or set(kindnet)) and not configured(pod_cidr)
            value: 10.0.0.0/8
          - { if: creating() and (configured(network_cidr) or not set(amazon_vpc)), value: 100.64.0.0/10 }
      pod_cidr:
        at: networking.pod_cidr
        description: The part of that range for pods. On GCE with `gcp` or `kindnet`, it defaults to a free range and is then kept.
        keep_if: set(root.cloud_provider.gce) and (set(gcp) or set(kindnet)) and not set(pod_cidr)
      service_cluster_ip_range:
        at: networking.service_cluster_ip_range
        keep_if: set(root.cloud_provider.gce) and (set(gcp) or set(kindnet)) and not set(service_cluster_ip_range)
      subnet:
        at: networking.subnet
        fields:
          provider_id: { at: networking.subnet.id }
      tag_subnets: { at: networking.tag_subnets }
      egress_proxy: { at: networking.egress_proxy }
      topology:
        at: networking.topology
        description: How the cluster is reached.
        unset_equals: { masters: null, nodes: null, dns: null }
        fields:
          masters: null
          nodes: null
          dns:
            type: string
            description: "`Public` or `Private` for a DNS zone of that kind, or `None` for no DNS. Defaults to `Public`."
            api: dns.type
            unset_equals: Public
            fields: null
          bastion:
            fields: { idle_timeout_seconds: null }

      api:
        description: How clients reach the API server.
        api: .
        zero: sent
        unset_equals: {}
        include: api_access
        fields:
          access: { type: list<string>, api: kubernetesApiAccess, description: The networks that may reach it. }
      master_public_name:
        at: api.public_name
        description: Its name from outside. With public DNS, it defaults to `api.` and the cluster's name.
        default_from:
          if: creating() and (root.networking.topology.dns ?? 'Public') == 'Public' and not matches(root.name, '[.]k8s[.]local$')
          value: api.{root.name}
      master_internal_name: null
      additional_sans: { at: api.additional_sans }
