description: What the default pool and separate pools have in common.
defaults:
  bool: { zero: always }
  enum: { equivalent: case }
fields:
  vm_size: { type: string, computed: true, min_length: 1, description: The machines' size. A change rotates the pool. }
  zones: { type: set<string>, api: availabilityZones, min_length: 1, zero: omitted, description: The zones to spread over. A change rotates the pool. }
  tags:
    type: map<string>
    description: Azure tags for the machines.
    zero: always
    server_entries: stands-in-for-*
  orchestrator_version:
    type: string
    description: The nodes' version of Kubernetes.
    computed: true
    min_length: 1
    read_as: "{orchestrator_version ?? reply.currentOrchestratorVersion}"
  auto_scaling_enabled: { type: bool, api: enableAutoScaling, description: Lets the cluster autoscaler size it. }
  scale_down_mode: { values: [Delete, Deallocate], default: Delete, if_missing: Delete, description: What becomes of a machine that is no longer needed. }

  os_disk_size_gb: { type: int, computed: true, min: 1, api: osDiskSizeGB, zero: omitted, description: The size of the system disk. A change rotates the pool. }
  os_disk_type: { values: [Managed, Ephemeral], default: Managed, if_missing: Managed, description: The kind of system disk. A change rotates the pool. }
  kubelet_disk_type: { values: [OS, Temporary], computed: true, description: The disk that the kubelet writes to. A change rotates the pool. }
  ultra_ssd_enabled: { type: bool, default: false, api: enableUltraSSD, description: Allows Ultra disks. A change rotates the pool. }
  host_encryption_enabled: { type: bool, api: enableEncryptionAtHost, description: Encrypts disks on the host. A change rotates the pool. }
  fips_enabled: { type: bool, api: enableFIPS, description: Uses an image that meets FIPS 140. A change rotates the pool. }
  kubelet_config: { type: kubelet, zero: exact }
  linux_os_config: { type: linux, api: linuxOSConfig, zero: exact }

  max_pods: { type: int, computed: true, zero: omitted, description: The most pods on a node. A change rotates the pool. }
  vnet_subnet_id: &subnet
    type: string
    description: The nodes' subnet. A change rotates the pool.
    api: vnetSubnetID
    equivalent: case
    pattern: (?i)^/subscriptions/.+/virtualNetworks/[^/]+/subnets/[^/]+$
  pod_subnet_id: { <<: *subnet, api: podSubnetID, description: The pods' subnet. A change rotates the pool. }
  node_public_ip_enabled: { type: bool, api: enableNodePublicIP, description: Gives each node a public address. A change rotates the pool. }
  node_public_ip_prefix_id: &fixed_id
    type: string
    description: The prefix that those addresses come from.
    immutable: true
    api: nodePublicIPPrefixID
    equivalent: case
    pattern: ^/subscriptions/
  node_network_profile:
    type: node_network
    api: networkProfile
    read_as: { if: count(reply.networkProfile) > 0, value: "{node_network_profile}" }

  capacity_reservation_group_id: { <<: *fixed_id, api: capacityReservationGroupID, description: Reserved capacity to take machines from. }
  host_group_id: { <<: *fixed_id, api: hostGroupID, description: Dedicated hosts to run on. }
  proximity_placement_group_id: { <<: *fixed_id, api: proximityPlacementGroupID, description: A group that keeps the machines close together. }

rules:
  - if: set(node_public_ip_prefix_id) and not set(node_public_ip_enabled)
    error: "`node_public_ip_prefix_id` needs `node_public_ip_enabled`."
