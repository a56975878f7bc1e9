description: The three parts of Auto Mode, which EKS wants together in each request, and all on or all off.
fields:
  compute_config:
    description: Lets EKS run the nodes.
    computed: true
    if_unset: { enabled: false }
    fields:
      enabled: { type: bool, computed: true, if_unset: false, description: Whether it does. }
      node_pools: { type: set<enum>, values: [general-purpose, system], zero: omitted, description: The built-in pools to have. }
      node_role_arn:
        type: string
        description: The role of those pools' nodes. Another role replaces the cluster.
        pattern: '^arn:aws[a-z-]*:[^:]+:[^:]*:[^:]*:.+$'
        replace_if: set(old.node_role_arn) and (set(node_role_arn) or (enabled and set(node_pools)))
  kubernetes_network_config:
    description: The addresses of its services, and its load balancers.
    computed: true
    conflicts_with: outpost_config
    if_unset: { elasticLoadBalancing: { enabled: false } }
    fields:
      ip_family: { values: [ipv4, ipv6], computed: true, immutable: true, description: The kind of address that pods and services get. }
      service_ipv4_cidr:
        type: string
        description: The private range for services, from /12 to /24.
        computed: true
        immutable: true
        format: cidr
        pattern: '^(10|172\.(1[6-9]|2\d|3[01])|192\.168)\..*/(1[2-9]|2[0-4])$'
      service_ipv6_cidr: { type: string, output: true, description: The range for services in an IPv6 cluster. }
      elastic_load_balancing:
        description: Lets EKS run the load balancers.
        computed: true
        fields:
          enabled: { type: bool, computed: true, if_unset: false, description: Whether it does. }
  storage_config:
    description: Lets EKS run the volumes.
    computed: true
    if_unset: { blockStorage: { enabled: false } }
    fields:
      block_storage:
        description: EBS volumes.
        fields:
          enabled: { type: bool, computed: true, if_unset: false, description: Whether it does. }
rules:
  - if: >-
      changed(compute_config, kubernetes_network_config, storage_config)
      and (compute_config.enabled or kubernetes_network_config.elastic_load_balancing.enabled or storage_config.block_storage.enabled)
      and not (compute_config.enabled and kubernetes_network_config.elastic_load_balancing.enabled and storage_config.block_storage.enabled)
    error: >-
      compute_config.enabled, kubernetes_network_config.elastic_load_balancing.enabled, and
      storage_config.block_storage.enabled must all be set to either true or false.
