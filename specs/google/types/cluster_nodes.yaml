description: The parts of a cluster that are about its nodes.
fields:
  node_locations:
    type: set<string>
    description: The zones that have nodes. For a zonal cluster, those besides its own.
    computed: true
    by_hook: [send, read]
  node_pool:
    type: list
    description: >-
      A pool that is managed with the cluster. State lists all of the cluster's pools, and those that no block has ever
      named are left alone.
    computed: true
    own_calls: true
    key: name
    conflicts_with: enable_autopilot
    api: nodePools
    changes_if: >-
      changed(node_config, node_version, node_locations)
      or (changed(remove_default_node_pool) and old.node_pool.0.name == 'default-pool')
    include: pool
    hooks: { flatten: "instance_groups::fill_inline_pool" }

  initial_node_count: { type: int, immutable: true, zero: omitted, description: The default pool's nodes in each zone at first. }
  remove_default_node_pool:
    type: bool
    description: Deletes the default pool once the cluster is up. It still needs an `initial_node_count`.
    conflicts_with: enable_autopilot
    in: path
    zero: omitted
    default_from: { if: old.remove_default_node_pool, value: false }
  node_config:
    type: node_config
    description: What each node of the default pool is like.
    computed: true
    changes_if: changed(node_pool.0.node_config) or (changed(remove_default_node_pool) and old.node_pool.0.name == 'default-pool')
    # With no pool left, GKE has nothing to report here.
    keep_if: old.remove_default_node_pool and not set(old.node_config)
    if_unset:
      oauthScopes:
        - https://www.googleapis.com/auth/devstorage.read_only
        - https://www.googleapis.com/auth/logging.write
        - https://www.googleapis.com/auth/monitoring
        - https://www.googleapis.com/auth/service.management.readonly
        - https://www.googleapis.com/auth/servicecontrol
        - https://www.googleapis.com/auth/trace.append
  node_version:
    type: string
    description: The default pool's GKE version. At create it must agree with `min_master_version`.
    computed: true
    api: { read: currentNodeVersion }
    equivalent: version
    changes_if: >-
      changed(node_pool.0.version) or (changed(remove_default_node_pool) and old.node_pool.0.name == 'default-pool')
      or (not set(old.node_pool) and newer(min_master_version, old.master_version))

  node_pool_defaults:
    description: Defaults for new pools.
    computed: true
    fields:
      node_config_defaults:
        description: Defaults for their `node_config`.
        include: logging_variant
        fields:
          containerd_config: { type: node_containerd, computed: true }
          gcfs_config: { type: switch, computed: true, description: Image streaming. }
          insecure_kubelet_readonly_port_enabled:
            description: Opens port 10255, on which the kubelet answers without authentication.
            values: ["FALSE", "TRUE"]
            computed: true
            api: nodeKubeletConfig.insecureKubeletReadonlyPortEnabled
            translate: { "FALSE": false, "TRUE": true }
            if_missing: "FALSE"

  node_pool_auto_config:
    description: Settings for the pools that Autopilot or the autoscaler makes.
    computed: true
    fields:
      node_kubelet_config: { type: readonly_port, computed: true, description: Settings for the kubelet. }
      linux_node_config:
        type: node_kernel
        description: Settings for the Linux kernel.
        if_removed: {}
        keep_if: >-
          not set(linux_node_config) and not set(old.linux_node_config.cgroup_mode)
          and not set(old.linux_node_config.node_kernel_module_loading)
      network_tags:
        description: Network tags, which firewall rules select VMs by.
        if_removed: { tags: [] }
        keep_if: not set(network_tags) and not set(old.network_tags.tags)
        fields:
          tags: { type: list<string>, description: The tags. }
      resource_manager_tags:
        type: map<string>
        description: Resource Manager tags for each VM, as `tagKeys/ID` to `tagValues/ID`.
        api: resourceManagerTags.tags
        if_removed: {}

rules:
  - if: location in node_locations
    error: node_locations must not have a zonal cluster's own zone.
  - if: creating() and set(node_version) and remove_default_node_pool
    error: node_version can only be specified if remove_default_node_pool is not true.
  - if: creating() and set(node_version) and extract(node_version, '^([^-]*)') != extract(min_master_version ?? '', '^([^-]*)')
    error: node_version and min_master_version must be set to equivalent values on create.
  - if: creating() and set(node_pool_auto_config.network_tags.tags) and not enable_autopilot and not cluster_autoscaling.enabled
    error: node_pool_auto_config.network_tags can only be set if enable_autopilot or cluster_autoscaling is enabled.
