description: The address ranges of a VPC-native cluster.
fields:
  stack_type: { values: [IPV4, IPV4_IPV6], default: IPV4, if_missing: IPV4, description: Whether pods and services get IPv6 addresses too. }
  cluster_secondary_range_name:
    type: string
    description: An existing secondary range for pods.
    computed: true
    immutable: true
    conflicts_with: [cluster_ipv4_cidr_block, services_ipv4_cidr_block]
  services_secondary_range_name:
    type: string
    description: An existing secondary range for services.
    computed: true
    immutable: true
    conflicts_with: [cluster_ipv4_cidr_block, services_ipv4_cidr_block]
  cluster_ipv4_cidr_block:
    type: string
    description: The addresses of a new range for pods, or only its size, such as `/14`.
    computed: true
    immutable: true
    equivalent: cidr_size
    normalized: true
    normalized_if: matches(cluster_ipv4_cidr_block, '^/')
  services_ipv4_cidr_block:
    type: string
    description: The addresses of a new range for services, or only its size.
    computed: true
    immutable: true
    equivalent: cidr_size
    normalized: true
    normalized_if: matches(services_ipv4_cidr_block, '^/')
  pod_cidr_overprovision_config: { type: pod_overprovision, computed: true, immutable: true }

  additional_pod_ranges_config:
    description: More ranges for pods, in the cluster's subnetwork.
    fields:
      pod_range_names: { type: set<string>, required: true, min_items: 1, description: The names of the secondary ranges. }
  additional_ip_ranges_config:
    type: list
    description: A further subnetwork for nodes and pods.
    api: additionalIpRangesConfigs
    if_removed: []
    fields:
      subnetwork:
        type: string
        description: Its name or link.
        required: true
        link: projects/{project}/regions/{extract(location, '^(.+?)(?:-[a-z])?$')}/subnetworks/
        equivalent: link
      pod_ipv4_range_names: { type: list<string>, description: Its secondary ranges for pods. }
      status: { type: string, description: "`ACTIVE`, or `DRAINING` to put no new pools there." }
  auto_ipam_config: { type: switch, computed: true, description: Has GKE add ranges as the cluster grows. }
  network_tier_config:
    description: The network tier of the cluster's public addresses.
    computed: true
    fields:
      network_tier: { type: string, required: true, description: "Such as `NETWORK_TIER_STANDARD`." }
