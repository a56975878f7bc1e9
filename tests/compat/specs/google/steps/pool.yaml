description: Updates a node pool of the cluster at `{cluster_path}`. GKE takes one change in each request.
steps:
  - fields: autoscaling
    put: "{cluster_path}"
    body: { update: { desiredNodePoolId: "{name}", desiredNodePoolAutoscaling: "{autoscaling}" } }
  - { use: node_config, within: node_config }
  - { fields: node_count, post: "{pool_path}:setSize", body: { nodeCount: "{node_count}" } }
  - { fields: management, post: "{pool_path}:setManagement" }
  - { fields: version, put: "{pool_path}", body: { nodeVersion: "{version}" } }
  - { fields: node_locations, put: "{pool_path}" }
  # A strategy's request must not have the other's settings.
  - fields: upgrade_settings
    if: upgrade_settings.strategy != 'BLUE_GREEN'
    put: "{pool_path}"
    body:
      upgradeSettings:
        strategy: SURGE
        maxSurge: "{upgrade_settings.max_surge}"
        maxUnavailable: "{upgrade_settings.max_unavailable}"
  - fields: upgrade_settings
    if: upgrade_settings.strategy == 'BLUE_GREEN'
    put: "{pool_path}"
    body: { upgradeSettings: { strategy: BLUE_GREEN, blueGreenSettings: "{upgrade_settings.blue_green_settings}" } }
  - fields: [network_config.enable_private_nodes, network_config.network_performance_config]
    put: "{pool_path}"
    body:
      nodeNetworkConfig:
        enablePrivateNodes: "{network_config.enable_private_nodes}"
        networkPerformanceConfig: "{network_config.network_performance_config}"
  - { fields: node_drain_config, put: "{pool_path}" }
