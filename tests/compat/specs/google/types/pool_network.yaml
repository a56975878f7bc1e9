description: The pool's networks and address ranges.
fields:
  enable_private_nodes: { type: bool, computed: true, description: Gives the nodes no public addresses. Defaults to the cluster's setting. }
  network_performance_config:
    type: network_performance
    if_removed: {}
    keep_if: not set(network_performance_config) and not set(old.network_performance_config.total_egress_bandwidth_tier)
  subnetwork: { type: string, computed: true, immutable: true, equivalent: link, description: The subnetwork that the nodes are in. }

  pod_range: { type: string, computed: true, immutable: true, description: The name of the secondary range for pods. }
  create_pod_range: { type: bool, immutable: true, returned: false, description: Makes that range rather than using one that exists. }
  pod_ipv4_cidr_block:
    type: string
    description: The addresses of a range that is made, or only its size, such as `/14`.
    computed: true
    immutable: true
    equivalent: cidr_size
    normalized: true
    normalized_if: matches(pod_ipv4_cidr_block, '^/')
  pod_cidr_overprovision_config: { type: pod_overprovision, computed: true, immutable: true }

  accelerator_network_profile: { type: string, immutable: true, description: "`auto` has GKE make the networks that the GPUs need." }
  additional_node_network_configs:
    type: list
    description: A further network interface for each node.
    computed: true
    immutable: true
    fields:
      network: { type: string, computed: true, description: Its VPC network. }
      subnetwork: { type: string, computed: true, description: Its subnetwork. }
  additional_pod_network_configs:
    type: list
    description: A further network for pods.
    immutable: true
    fields:
      subnetwork: { type: string, description: Its subnetwork. }
      secondary_pod_range: { type: string, description: The secondary range there that pods get addresses from. }
      max_pods_per_node:
        type: int
        description: The most pods on a node that use it.
        computed: true
        api: maxPodsPerNode.maxPodsPerNode
