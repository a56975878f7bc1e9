description: What the pools that the autoscaler makes are like.
fields:
  service_account: { type: string, default: default, description: The service account that their nodes act as. }
  oauth_scopes:
    type: list<string>
    description: The APIs that it may call.
    computed: true
    server_entries: [https://www.googleapis.com/auth/monitoring, https://www.googleapis.com/auth/monitoring.write]
    normalized: true
    normalized_if: not matches(oauth_scopes, '/(cloud-platform|monitoring|monitoring.write)$')
  min_cpu_platform:
    type: string
    description: The oldest CPU generation to accept.
    unset_equals: automatic
    if_unset: automatic
  image_type:
    description: The operating system. Autopilot ignores it.
    values: [COS_CONTAINERD, COS, UBUNTU_CONTAINERD, UBUNTU]
    default: COS_CONTAINERD
    keep_if: root.enable_autopilot
  disk_size:
    type: int
    description: The boot disk's size in GB. Autopilot ignores it.
    default: 100
    min: 10
    api: diskSizeGb
    keep_if: root.enable_autopilot
  disk_type:
    description: The boot disk's type. Autopilot ignores it.
    values: [pd-standard, pd-ssd, pd-balanced, hyperdisk-balanced]
    default: pd-standard
    keep_if: root.enable_autopilot
  boot_disk_kms_key: { type: string, immutable: true, description: The Cloud KMS key that encrypts the boot disk. }
  shielded_instance_config:
    description: Checks on what a node boots.
    include: shielded_instance
    rules:
      - at_least_one_of: [enable_secure_boot, enable_integrity_monitoring]

  management:
    description: What GKE does to the nodes by itself.
    computed: true
    also_send: { management.upgradeOptions: {} }
    fields:
      auto_repair: { type: bool, computed: true, description: Replaces nodes that are unhealthy. }
      auto_upgrade: { type: bool, computed: true, description: Keeps their version up with the control plane's. }
      upgrade_options:
        description: An upgrade that is about to start.
        output: true
        fields:
          auto_upgrade_start_time: { type: string, description: Roughly when. }
          description: { type: string, description: What it does. }

  upgrade_settings:
    description: How nodes are replaced when they change.
    computed: true
    fields:
      strategy:
        description: "`SURGE` replaces a few at a time. `BLUE_GREEN` makes a whole new set, then drains the old one."
        values: [NODE_POOL_UPDATE_STRATEGY_UNSPECIFIED, BLUE_GREEN, SURGE]
        computed: true
      max_surge: { type: int, zero: omitted, description: "With `SURGE`, the extra nodes that may run meanwhile." }
      max_unavailable: { type: int, zero: omitted, description: "With `SURGE`, the nodes that may be down meanwhile." }
      blue_green_settings:
        description: The pace of `BLUE_GREEN`.
        computed: true
        if_unset: {}
        fields:
          node_pool_soak_duration: { type: string, computed: true, description: "How long the drained nodes are kept, such as `3600s`." }
          standard_rollout_policy:
            description: The batches in which the old nodes are drained.
            computed: true
            fields:
              batch_node_count: { type: int, computed: true, zero: omitted, description: A batch's size in nodes. }
              batch_percentage:
                type: float
                description: Its size as a share of the pool.
                computed: true
                min: 0
                max: 1
                zero: omitted
              batch_soak_duration: { type: string, default: 0s, description: The pause after each. }
            rules:
              - exactly_one_of: [batch_node_count, batch_percentage]
    rules:
      - if: strategy == 'BLUE_GREEN' and (max_surge > 0 or max_unavailable > 0)
        error: Surge upgrade settings max_surge/max_unavailable can only be used when strategy is set to SURGE.
