data_source: kubernetes_cluster
description: An existing AKS cluster. Its credentials are empty for those who may not list them.
from: kubernetes_cluster
arguments: [name, resource_group_name]
omit:
  [
    ai_toolchain_operator_enabled, api_server_access_profile, auto_scaler_profile, automatic_upgrade_channel,
    confidential_computing, cost_analysis_enabled, custom_ca_trust_certificates_base64, default_node_pool,
    dns_prefix_private_cluster, edge_zone, http_proxy_config, image_cleaner_enabled, image_cleaner_interval_hours,
    local_account_disabled, maintenance_window, maintenance_window_auto_upgrade, maintenance_window_node_os,
    monitor_metrics, node_os_upgrade_channel, node_provisioning_profile, portal_fqdn, private_cluster_public_fqdn_enabled,
    private_dns_zone_id, run_command_enabled, sku_tier, support_plan, upgrade_override, web_app_routing,
    workload_autoscaler_profile, workload_identity_enabled,
  ]

lifecycle:
  query: { api-version: "2025-10-01" }
  timeouts: { read: 5m }
  read:
    - use: look_up_cluster
    - if: set(live.properties.aadProfile) and live.properties.disableLocalAccounts != true
      post: "{+id}/listClusterAdminCredential"
      ignore: 403
      into: admin
    - { post: "{+id}/listClusterUserCredential", ignore: 403, into: user }
    - hook: cluster::respell_addons

defaults:
  string: { output: true }
  int: { output: true }
  bool: { output: true }
  object: { output: true }
fields:
  id: { type: string, output: false, computed: true, in: path, description: Its id in the resource manager. }
  api_server_authorized_ip_ranges:
    { type: set<string>, output: true, api: properties.apiServerAccessProfile.authorizedIPRanges, description: The only ranges that may reach the API server. }
  aci_connector_linux:
    description: Runs pods on Container Instances, as virtual nodes.
    api: properties.addonProfiles.aciConnectorLinux
    presence: enabled
    fields:
      subnet_name: { type: string, api: config.SubnetName, description: The subnet for those pods. }
  service_principal:
    description: The application that the control plane acts as.
    api: properties.servicePrincipalProfile
    fields:
      client_id: { type: string, description: "Its id, or `msi` for a managed identity." }
  identity:
    description: The managed identity that the control plane acts as.
    read_as: { if: reply.identity.type != 'None', value: "{identity}" }
    hooks: { flatten: "shapes::look_up_identity_ids" }
    fields:
      type: { type: string, description: "`SystemAssigned` or `UserAssigned`." }
      identity_ids: { type: list<string>, output: true, by_hook: read, description: The identity that was given. }
      principal_id: { type: string, description: The principal of the identity that Azure made. }
      tenant_id: { type: string, description: Its tenant. }
  storage_profile: { type: storage_drivers, output: true, api: properties.storageProfile }
  linux_profile:
    description: SSH access to Linux nodes.
    api: properties.linuxProfile
    if_missing: {}
    fields:
      admin_username: { type: string, description: The administrator's name. }
      ssh_key:
        type: list
        description: The administrator's keys.
        output: true
        api: ssh.publicKeys
        fields:
          key_data: { type: string, description: The public key. }
  windows_profile:
    description: Access to Windows nodes.
    api: properties.windowsProfile
    fields:
      admin_username: { type: string, description: The administrator's name. }
  network_profile:
    description: The network of its pods and services.
    api: properties.networkProfile
    fields:
      network_plugin: { type: string, description: The network plugin. }
      network_policy: { type: string, description: What enforces network policies. }
      pod_cidr: { type: string, description: The pods' range. }
      service_cidr: { type: string, description: The services' range. }
      dns_service_ip: { type: string, api: dnsServiceIP, description: The address of the cluster's DNS. }
      docker_bridge_cidr: { type: string, description: The range of Docker's bridge. AKS no longer has one. }
      outbound_type: { type: string, description: How traffic leaves the cluster. }
      load_balancer_sku: { type: string, translate: { basic: Basic, standard: Standard }, description: The kind of load balancer. }
  agent_pool_profile:
    type: list
    description: All of its pools.
    output: true
    api: properties.agentPoolProfiles
    fields:
      name: { type: string, description: The pool's name. }
      type: { type: string, description: What its machines are part of. }
      count: { type: int, description: The number of nodes. }
      auto_scaling_enabled: { type: bool, api: enableAutoScaling, description: Whether the cluster autoscaler sizes it. }
      min_count: { type: int, description: The fewest nodes that autoscaling leaves. }
      max_count: { type: int, description: The most nodes that autoscaling makes. }
      vm_size: { type: string, description: The machines' size. }
      zones: { type: list<string>, output: true, api: availabilityZones, description: The zones that it spreads over. }
      os_type: { type: string, description: The nodes' kind of operating system. }
      os_disk_size_gb: { type: int, api: osDiskSizeGB, description: The size of the system disk. }
      orchestrator_version: { type: string, description: The nodes' version of Kubernetes. }
      max_pods: { type: int, description: The most pods on a node. }
      node_labels: { type: map<string>, output: true, description: The nodes' Kubernetes labels. }
      node_taints: { type: list<string>, output: true, description: Their taints. }
      tags: { type: map<string>, output: true, description: The machines' Azure tags. }
      vnet_subnet_id: { type: string, api: vnetSubnetID, description: The nodes' subnet. }
      node_public_ip_enabled: { type: bool, api: enableNodePublicIP, description: Whether each node has a public address. }
      node_public_ip_prefix_id: { type: string, api: nodePublicIPPrefixID, description: The prefix that those addresses come from. }
      upgrade_settings:
        description: How nodes are replaced during an upgrade.
        include: draining
        fields:
          max_surge: { type: string, description: The extra nodes at a time. }
          max_unavailable: { type: string, description: The nodes that may be out of service at a time. }
