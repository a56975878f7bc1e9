resource: hcp_machine_pool
description: >-
  A group of like worker nodes in a ROSA cluster with a hosted control plane. It follows its cluster when that is rebuilt.
  A change to its subnet or its machines is refused, unless it comes with `-replace`.
import: "{cluster},{name}"
include: in_cluster

lifecycle:
  paths: { pools: "clusters/{cluster}/node_pools" }
  timeouts: { create: 80m }
  fixed_timeouts: true
  keep_outside_changes: true
  refuse_at_apply: true
  before_create: { use: await_parent }
  adopt_if: matches(name, '^workers?(-[0-9]+)?$')
  create:
    use: create_node_pool
    with: { release: "openshift-v{version}-{saved.cluster.version.channel_group ?? 'stable'}" }
  read:
    - get: "{pools}/{name}?fetchUserTagsOnly=true"
    - { get: "clusters/{cluster}", cache: 30s, into: parent }
  update:
    - { fields: [version, upgrade_acknowledgements_for], hook: upgrade::node_pool }
    # A pool that is taken over may be behind.
    - { if: "not changed(version, upgrade_acknowledgements_for) and newer(version, current_version)", hook: upgrade::node_pool }
    - fields:
        - replicas
        - autoscaling.enabled
        - autoscaling.min_replicas
        - autoscaling.max_replicas
        - labels
        - taints
        - auto_repair
        - tuning_configs
        - kubelet_configs
        - aws_node_pool.node_drain_grace_period
      patch: "{pools}/{name}?fetchUserTagsOnly=true"
      send: changed
      clear: omit
      # Each update names the size and the kubelet config, changed or not.
      body:
        kind: NodePool
        id: "{name}"
        replicas: "{replicas}"
        autoscaling: "{api.autoscaling}"
        kubelet_configs: "{api.kubelet_configs ?? []}"
  delete: { use: delete_pool }

constants: { kind: NodePool }
hooks: { flatten: pool::read_node_pool_tags }

fields:
  id: { type: string, output: true, description: The same as `name`. }
  name:
    type: string
    description: The pool's name. With `workers` or `workers-N`, a pool that came with the cluster is taken over.
    required: true
    immutable: refuse
    pattern: ^[a-z]([-a-z0-9]*[a-z0-9])?$
    api: id
  subnet_id: { type: string, required: true, immutable: refuse, pattern: \S, api: subnet, description: The subnet to run in. }
  availability_zone: { type: string, output: true, description: That subnet's zone. }
  ignore_deletion_error:
    type: bool
    description: If OCM refuses to delete the pool, warns and forgets it.
    default: false
    in: local

  replicas: { type: int, min: 0, description: A fixed number of nodes. }
  autoscaling:
    description: Whether the number of nodes follows the load, in place of `replicas`.
    required: true
    api: .
    fields:
      enabled: { type: bool, required: true, api: autoscaling, send_as: presence, description: Turns it on. }
      min_replicas: { type: int, min: 0, api: autoscaling.min_replica, description: The fewest nodes. }
      max_replicas: { type: int, min: 0, api: autoscaling.max_replica, description: The most nodes. }
    rules:
      - if: enabled and not (set(min_replicas) and set(max_replicas))
        error: Autoscaling needs `min_replicas` and `max_replicas`.
      - if: not enabled and set(min_replicas ?? max_replicas)
        error: "`min_replicas` and `max_replicas` need `enabled = true`."
  auto_repair: { type: bool, required: true, if_missing: false, description: Replaces nodes that are not healthy. }

  labels: { type: map<string>, min_items: 1, if_removed: {}, description: Kubernetes labels for each node. }
  taints: { type: list<taint>, min_items: 1, unordered: true, if_removed: [], description: Kubernetes taints for each node. }
  tuning_configs: { type: list<string>, unordered: true, if_removed: [], description: The names of the tuning configs to apply. }
  kubelet_configs: { type: string, api: "kubelet_configs[0]", zero: omitted, description: The name of the one kubelet config to apply. }

  aws_node_pool:
    description: The nodes' machines.
    required: true
    api: .
    include: node_pool_machines
    fields:
      image_type:
        description: The operating system.
        values: [Default, Windows]
        computed: true
        immutable: refuse
      node_drain_grace_period:
        type: int
        description: The minutes for which an upgrade respects pod disruption budgets.
        computed: true
        min: 0
        max: 10080
        api: node_drain_grace_period.value

  version:
    type: string
    description: The OpenShift version, such as `4.17.12`. Raising it schedules an upgrade, which is not waited for.
    in: path
  upgrade_acknowledgements_for:
    type: string
    description: The minor version, such as `4.18`, whose version gates you have read and accept.
    in: path
  current_version:
    type: string
    description: The version that is running.
    api: version.id
    value: "{extract(current_version, '^(?:openshift-v)?(.*?)(?:-(?:candidate|eus|fast|nightly))?$')}"
  status:
    description: How the pool is doing.
    output: true
    volatile: true
    fields:
      current_replicas: { type: int, if_missing: 0, description: How many nodes it has. }
      message: { type: string, if_missing: "", description: What it is waiting for. }

rules:
  - if: set(replicas) == (autoscaling.enabled == true)
    error: Set either `replicas` or `autoscaling.enabled = true`.
