description: A node pool, whether it is a resource of its own or a block of its cluster.
fields:
  name:
    type: string
    description: The pool's name. Left unset, one is made up.
    unique_after: name_prefix
    immutable: true
  name_prefix:
    type: string
    description: How a made-up name starts.
    computed: true
    immutable: true
    in: path
    default_from: ""
  version:
    type: string
    description: The nodes' GKE version, or the start of one, such as `1.33`. Leave it unset if GKE upgrades them.
    computed: true
    equivalent: version
  node_locations:
    type: set<string>
    description: The zones that have nodes. Defaults to the cluster's.
    computed: true
    api: locations
    changes_if: changed(root.node_locations)
  node_config:
    type: node_config
    computed: true
    api: config
    if_unset:
      oauthScopes:
        - https://www.googleapis.com/auth/devstorage.read_only
        - https://www.googleapis.com/auth/logging.write
        - https://www.googleapis.com/auth/monitoring
        - https://www.googleapis.com/auth/service.management.readonly
        - https://www.googleapis.com/auth/servicecontrol
        - https://www.googleapis.com/auth/trace.append
  network_config: { type: pool_network, computed: true }
  max_pods_per_node:
    type: int
    description: The most pods on a node. Defaults to the cluster's setting.
    computed: true
    immutable: true
    api: maxPodsConstraint.maxPodsPerNode
    zero: omitted

  initial_node_count:
    type: int
    description: The nodes in each zone at first.
    computed: true
    immutable: true
    # GKE changes it when the pool is resized, which must not replace the pool.
    read_if: not set(old.initial_node_count)
  node_count:
    type: int
    description: The nodes in each zone. Leave it unset with `autoscaling`.
    computed: true
    min: 0
    api: { send: initialNodeCount }
    by_hook: read
  autoscaling:
    description: Lets the pool shrink and grow with its pods. Give limits for each zone or for the whole pool.
    presence: enabled
    if_removed: {}
    fields:
      min_node_count: { type: int, min: 0, description: The fewest nodes in each zone. }
      max_node_count: { type: int, min: 0, description: The most nodes in each zone. }
      total_min_node_count: { type: int, min: 0, description: The fewest nodes in all. }
      total_max_node_count: { type: int, min: 0, description: The most nodes in all. }
      location_policy:
        description: "`BALANCED` spreads new nodes over the zones, and `ANY` puts them where there is room."
        values: [BALANCED, ANY]
        computed: true

  management:
    description: What GKE does to the nodes by itself.
    computed: true
    fields:
      auto_repair: { type: bool, default: true, description: Replaces nodes that are unhealthy. }
      auto_upgrade: { type: bool, default: true, description: Keeps their version up with the control plane's. }
  upgrade_settings: { type: pool_upgrades, computed: true }
  node_drain_config:
    type: list
    description: How nodes are drained. Give it once.
    computed: true
    send_as: first
    fields:
      respect_pdb_during_node_pool_deletion: { type: bool, description: Heeds pod disruption budgets when the pool is deleted. }

  placement_policy:
    description: Puts the nodes close to each other.
    immutable: true
    fields:
      type: { type: string, required: true, description: "`COMPACT`." }
      policy_name: { type: string, description: A Compute Engine resource policy to place them by. }
      tpu_topology: { type: string, description: "The shape of a TPU slice, such as `2x2x1`." }
  queued_provisioning: { type: switch, immutable: true, description: Gets nodes through provisioning requests that wait for capacity. }

  instance_group_urls:
    type: list<string>
    description: The URLs of the pool's instance group managers, one for each zone.
    output: true
    by_hook: read
    changes_if: changed(node_locations, root.node_locations)
  managed_instance_group_urls:
    type: list<string>
    description: The URLs of the instance groups that they manage.
    output: true
    by_hook: read
    changes_if: changed(node_locations, root.node_locations)

rules:
  - if: set(name) and set(name_prefix)
    error: Cannot specify both name and name_prefix for a node pool.
  - if: not set(old.name) and initial_node_count > 0 and node_count > 0
    error: Cannot set both initial_node_count and node_count on a node pool.
