description: Updates a cluster's zones, versions and pools.
steps:
  # One request cannot both add and remove zones.
  - fields: node_locations
    if: count(added(node_locations)) > 0 and count(removed(node_locations)) > 0
    put: "{id}"
    body: { update.desiredLocations: "{union(old.api.locations, api.locations)}" }
  - { fields: node_locations, put: "{id}", body: { update.desiredLocations: "{api.locations}" } }

  # The control plane goes first, because nodes cannot be newer than it.
  - { fields: release_channel, put: "{id}", body: { update.desiredReleaseChannel: "{release_channel}" } }
  - { fields: gke_auto_upgrade_config, put: "{id}", body: { update.gkeAutoUpgradeConfig: "{gke_auto_upgrade_config}" } }
  - fields: min_master_version
    if: newer(min_master_version, old.master_version) or (min_master_version == 'latest' and set(old.min_master_version))
    put: "{id}"
    body: { update.desiredMasterVersion: "{min_master_version}" }
  - fields: node_version
    if: configured(node_version)
    put: "{id}"
    body: { update: { desiredNodePoolId: default-pool, desiredNodeVersion: "{node_version}" } }

  # New pools come before old ones go, so that pods have somewhere to move to.
  - { use: remove_pool, within: node_pool, each: replaced }
  - { use: add_pool, within: node_pool, each: added }
  - { use: remove_pool, within: node_pool, each: removed }
  - use: pool
    within: node_pool
    with: { pool_name: "{name}", pool_path: "{id}/nodePools/{name}" }
  - use: node_config
    # Finishing an interrupted create may just have removed the default pool.
    if: configured(node_config) and set(old.node_config)
    within: node_config
    with: { pool_name: default-pool, pool_path: "{id}/nodePools/default-pool" }
  - { fields: remove_default_node_pool, if: remove_default_node_pool, delete: "{id}/nodePools/default-pool" }

  - fields: node_pool_defaults.node_config_defaults.insecure_kubelet_readonly_port_enabled
    put: "{id}"
    body: { update.desiredNodeKubeletConfig.insecureKubeletReadonlyPortEnabled: "{node_pool_defaults.node_config_defaults.insecure_kubelet_readonly_port_enabled}" }
  - fields: node_pool_defaults.node_config_defaults.logging_variant
    put: "{id}"
    body: { update.desiredNodePoolLoggingConfig.variantConfig.variant: "{node_pool_defaults.node_config_defaults.logging_variant}" }
  - fields: node_pool_defaults.node_config_defaults.gcfs_config
    put: "{id}"
    body: { update.desiredGcfsConfig: "{node_pool_defaults.node_config_defaults.gcfs_config}" }
  - fields: node_pool_defaults.node_config_defaults.containerd_config
    put: "{id}"
    body: { update.desiredContainerdConfig: "{node_pool_defaults.node_config_defaults.containerd_config}" }
  - fields: node_pool_auto_config.node_kubelet_config
    put: "{id}"
    body: { update.desiredNodePoolAutoConfigKubeletConfig: "{node_pool_auto_config.node_kubelet_config}" }
  - fields: node_pool_auto_config.network_tags
    put: "{id}"
    body: { update.desiredNodePoolAutoConfigNetworkTags: "{node_pool_auto_config.network_tags}" }
  - fields: node_pool_auto_config.resource_manager_tags
    put: "{id}"
    body: { update.desiredNodePoolAutoConfigResourceManagerTags.tags: "{node_pool_auto_config.resource_manager_tags}" }
  - fields: node_pool_auto_config.linux_node_config
    put: "{id}"
    body: { update.desiredNodePoolAutoConfigLinuxNodeConfig: "{node_pool_auto_config.linux_node_config}" }
