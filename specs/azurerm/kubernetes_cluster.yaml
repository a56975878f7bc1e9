resource: kubernetes_cluster
description: An AKS cluster, with its default node pool.
version: 2

x-put: &put
  put: "{+id}"
  send: merged
  omit: [default_window, upgrade_window, node_os_window, identity, properties.securityProfile.defender, properties.servicePrincipalProfile.secret]
x-parts: &parts
  # These two go without what AKS has added to them, which it refuses to be sent.
  identity: "{api.identity}"
  properties.securityProfile.defender: "{api.properties.securityProfile.defender}"
  properties.securityProfile.azureKeyVaultKms.keyVaultResourceId: "{saved.vault.id}"
  # AKS returns these in another letter case than its model has.
  properties.networkProfile.loadBalancerSku: "{network_profile.load_balancer_sku}"
  properties.networkProfile.loadBalancerProfile.backendPoolType: "{network_profile.load_balancer_profile.backend_pool_type}"
  # Pools change through calls of their own.
  properties.agentPoolProfiles: "{live.properties.agentPoolProfiles}"

lifecycle:
  query: { api-version: "2025-10-01" }
  wait: operation
  states: { state: properties.provisioningState, ready: [Succeeded, ""], error: [Failed, Canceled], settle_first: true }
  timeouts: { create: 90m, read: 5m, update: 90m, delete: 90m }

  before_create:
    - use: cluster_id
    - use: key_vault
  create:
    put: "{+id}"
    send: object
    omit: [default_window, upgrade_window, node_os_window]
    body: { properties.securityProfile.azureKeyVaultKms.keyVaultResourceId: "{saved.vault.id}" }
  after_create: { use: maintenance }

  read:
    - use: get_cluster
    - if: set(live.properties.aadProfile) and live.properties.disableLocalAccounts != true
      post: "{+id}/listClusterAdminCredential"
      wait: none
      into: admin
    - { post: "{+id}/listClusterUserCredential", wait: none, into: user }
    - { get: "{+id}/maintenanceConfigurations/default", ignore: [403, 404], into: default_window }
    - { get: "{+id}/maintenanceConfigurations/aksManagedAutoUpgradeSchedule", ignore: [403, 404], into: upgrade_window }
    - { get: "{+id}/maintenanceConfigurations/aksManagedNodeOSUpgradeSchedule", ignore: [403, 404], into: node_os_window }
    - hook: cluster::respell_addons
    - hook: rotation::put_default_pool_first

  update:
    - if: set(old.upgrade_override) and not set(upgrade_override)
      fail: "`upgrade_override` cannot be unset. Keep the block, with `force_upgrade_enabled = false`."
    - fields: service_principal
      if: set(service_principal)
      post: "{+id}/resetServicePrincipalProfile"
      body: "{service_principal}"
    - if: set(old.azure_active_directory_role_based_access_control) and not set(azure_active_directory_role_based_access_control)
      post: "{+id}/resetAADProfile"
      body: {}
    - use: key_vault
    - <<: *put
      body: { <<: *parts, properties.kubernetesVersion: "{live.properties.kubernetesVersion}" }
    - { <<: *put, fields: kubernetes_version, body: *parts }
    - fields: default_node_pool
      use: default_pool
      within: default_node_pool
      with: { pools: "{+root.id}/agentPools" }
    - { fields: [maintenance_window, maintenance_window_auto_upgrade, maintenance_window_node_os], use: maintenance }

  delete:
    - { if: set(maintenance_window), delete: "{+id}/maintenanceConfigurations/default", wait: none }
    - delete: "{+id}"

hooks: { plan: "cluster::plan_short_locations" }
constants: { sku.name: Base }
include:
  - cluster_access
  - cluster_addons
  - cluster_credentials
  - cluster_identities
  - cluster_maintenance
  - cluster_nodes
  - cluster_security
  - cluster_workloads

fields:
  # AKS returns ids in another letter case than Terraform has always stored, so this one is never read.
  id: { type: string, computed: true, immutable: true, in: path, description: Its id in the resource manager. }
  name: { type: string, required: true, immutable: true, min_length: 1, api: { read: name }, read_as: "{name(root.id)}", description: The cluster's name. }
  resource_group_name:
    type: string
    description: The resource group that holds it.
    required: true
    immutable: true
    max_length: 90
    pattern: '^[-\w._()]*[-\w_()]$'
    read_as: "{extract(root.id, '(?i)/resourceGroups/([^/]+)')}"
    api: { read: id }
  location:
    type: string
    description: Its region, as `westeurope` or `West Europe`.
    required: true
    immutable: true
    min_length: 1
    hooks: { equivalent: "cluster::same_location" }
  edge_zone:
    type: string
    description: An edge zone of that region to run in.
    immutable: true
    api: extendedLocation.name
    also_send: { extendedLocation.type: EdgeZone }
    hooks: { equivalent: "cluster::same_location" }
  tags: { type: map<string>, if_removed: {}, description: Azure tags for the cluster. }

  sku_tier: { values: [Free, Standard, Premium], default: Free, api: sku.tier, if_missing: Free, description: The pricing tier. }
  support_plan:
    values: [KubernetesOfficial, AKSLongTermSupport]
    default: KubernetesOfficial
    api: properties.supportPlan
    description: How long its version is supported.
  cost_analysis_enabled:
    type: bool
    zero: always
    api: properties.metricsProfile.costAnalysis.enabled
    description: Breaks costs down by namespace. Needs a paid tier.

  kubernetes_version:
    type: string
    computed: true
    min_length: 1
    api: properties.kubernetesVersion
    description: The control plane's version, such as `1.33` or `1.33.5`. Pools are upgraded separately.
  current_kubernetes_version:
    type: string
    output: true
    api: properties.currentKubernetesVersion
    changes_if: changed(kubernetes_version)
    description: The full version that the control plane runs.
  node_resource_group:
    type: string
    computed: true
    immutable: true
    api: properties.nodeResourceGroup
    description: The resource group that AKS makes for the nodes.
  node_resource_group_id:
    type: string
    value: "{extract(id, '^/subscriptions/[^/]+')}/resourceGroups/{node_resource_group}"
    description: That group's id.

  network_profile: { type: network, computed: true, api: properties.networkProfile }

rules:
  - if: cost_analysis_enabled and sku_tier != 'Standard' and sku_tier != 'Premium' and changed(cost_analysis_enabled)
    error: "`sku_tier` must be either `Standard` or `Premium` for `cost_analysis_enabled`."
  - if: network_profile.outbound_type == 'none' and (changed(network_profile) or changed(bootstrap_profile)) and bootstrap_profile.artifact_source != 'Cache'
    error: "`bootstrap_profile.0.artifact_source` must be set to `Cache` when `outbound_type` is `none`."
