description: OpenStack.
defaults:
  bool: { zero: exact }
fields:
  insecure_skip_verify: { type: bool, description: Accepts any certificate from OpenStack's APIs. }

  block_storage:
    description: Cinder volumes.
    fields:
      version: { type: string, api: bs-version, zero: exact, description: The version of the Cinder API. }
      ignore_az: { type: bool, api: ignore-volume-az, description: Attaches volumes whatever their zone. }
      override_az: { type: string, api: override-volume-az, zero: exact, description: The zone for all volumes. }
      create_storage_class: { type: bool, description: Creates a default storage class. }
      csi_plugin_image: { type: string, description: A replacement for the CSI driver's image. }
      csi_topology_support: { type: bool, description: Makes the driver aware of zones. }

  loadbalancer:
    description: Load balancers for services and for the API.
    fields:
      use_octavia: { type: bool, description: Uses Octavia in place of Neutron's own. }
      provider: { type: string, zero: exact, description: "The back end, such as `amphora`." }
      method: { type: string, zero: exact, description: The balancing algorithm. }
      subnet_id: { type: string, api: subnetID, zero: exact, description: The subnet that they are placed in. }
      floating_network: { type: string, zero: exact, description: The name of the network that gives floating addresses. }
      floating_network_id: { type: string, api: floatingNetworkID, zero: exact, description: That network's id. }
      floating_subnet: { type: string, zero: exact, description: The subnet that gives them. }
      manage_sec_groups: { type: bool, api: manageSecurityGroups, description: Lets Kubernetes manage their security groups. }
      enable_ingress_hostname: { type: bool, description: Reports a host name in place of an address. }
      ingress_hostname_suffix: { type: string, zero: exact, description: How that host name ends. }

  monitor:
    description: The load balancers' health checks.
    fields:
      delay: { type: string, zero: exact, description: The pause between checks. }
      timeout: { type: string, zero: exact, description: How long a check may take. }
      max_retries: { type: int, zero: exact, description: How many checks in a row change a member's status. }

  metadata:
    description: How machines learn about themselves.
    fields:
      config_drive: { type: bool, description: Reads a config drive in place of the metadata service. }

  network:
    description: Neutron networks.
    fields:
      availability_zone_hints: { type: list<string>, description: The zones to prefer for the network. }
      internal_network_names: { type: list<string>, description: Networks whose addresses count as internal. }
      public_network_names: { type: list<string>, description: Networks whose addresses count as external. }
      ipv6_support_disabled: { type: bool, description: Leaves IPv6 addresses off nodes. }

  router:
    description: The cluster's router.
    fields:
      availability_zone_hints: { type: list<string>, description: The zones to prefer for the router. }
      external_network: { type: string, zero: exact, description: The network that it leads out to. }
      external_subnet: { type: string, zero: exact, description: The subnet that it uses there. }
      dns_servers: { type: string, zero: exact, description: "Name servers for the subnets, joined by commas." }

editions:
  v1_36:
    fields:
      block_storage:
        fields:
          cluster_name: { type: string, description: The name that the driver marks volumes with. }
          metrics_enabled: { type: bool, description: Serves the driver's metrics. }
          ignore_volume_micro_version: { type: bool, api: ignore-volume-microversion, description: Uses no microversion of the Cinder API. }
      loadbalancer:
        fields:
          flavor_id: { type: string, api: flavorID, zero: exact, description: The flavour that they are made with. }
      network:
        fields:
          address_sort_order: { type: string, zero: exact, description: "The ranges whose addresses a node lists first, joined by commas." }
