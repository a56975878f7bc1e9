resource: kubernetes_cluster_node_pool
description: A group of like nodes in an AKS cluster, besides its default pool.
id: "{+kubernetes_cluster_id}/agentPools/{name}"
version: 1

# The original leaves these null where it has nothing to store, and at times empty.
x-nullable: &nullable { unset_is_zero: false, zero: omitted }
x-await-subnet: &await_subnet
  query: { api-version: "2025-01-01" }
  ignore: [403, 404]
  until: reply.properties.provisioningState != 'Updating'

lifecycle:
  query: { api-version: "2025-10-01" }
  wait: operation
  paths: { pools: "{+kubernetes_cluster_id}/agentPools" }
  lock:
    # Pools may share a temporary name, and so must take turns.
    - key: "{pools}/{extract(temporary_name_for_rotation, '^[^ ]+') ?? name}"
    # A subnet takes one new pool at a time. A pool that exists has an id.
    - key: "subnet {old.id ?? vnet_subnet_id ?? name}"
  states: { state: provisioningState, ready: [Succeeded, ""], error: [Failed, Canceled], settle_first: true }
  timeouts: { create: 60m, read: 5m, update: 60m, delete: 60m }

  before_create: { if: set(orchestrator_version), use: pool_version }
  create: { put: "{id}", envelope: properties, select: properties }
  after_create:
    - { <<: *await_subnet, if: set(vnet_subnet_id), get: "{+vnet_subnet_id}" }
    - { <<: *await_subnet, if: set(pod_subnet_id), get: "{+pod_subnet_id}" }
    - { <<: *await_subnet, if: set(vnet_subnet_id), get: "{+extract(vnet_subnet_id, '^(.+)/subnets/')}" }
    - { use: clear_stand_in }
  read:
    - use: get_pool
    - { if: set(temporary_name_for_rotation), hook: rotation::note_for_pool }
  update:
    - { if: changed(orchestrator_version), use: pool_version }
    - { hook: rotation::begin_for_pool, into: rotation }
    - if: &rotates >-
        changed(fips_enabled, host_encryption_enabled, kubelet_config, kubelet_disk_type, linux_os_config, max_pods,
        node_public_ip_enabled, os_disk_size_gb, os_disk_type, pod_subnet_id, snapshot_id, ultra_ssd_enabled, vm_size,
        vnet_subnet_id, zones)
      use: rotate_pool
    # During a rotation, what is merged into is the stand-in, whose tag must stay behind.
    - put: "{id}"
      send: merged
      envelope: properties
      omit: [nodeImageVersion, eTag, tags]
      body: { properties.tags: "{tags}" }
    - { if: *rotates, use: remove_pool, with: { pool: "{pools}/{saved.rotation.stand_in}" } }
    - { fields: temporary_name_for_rotation, if: saved.rotation.is_unfinished == true, use: finish_rotation }
  delete:
    - { hook: rotation::begin_for_pool, into: rotation }
    - { use: remove_pool, with: { pool: "{id}" } }
    - { if: saved.rotation.is_unfinished == true, use: remove_pool, with: { pool: "{pools}/{saved.rotation.stand_in}" } }
    # Any other pool of that name is not this one, for the read that checks that this one is gone.
    - set: { temporary_name_for_rotation: "" }

constants: { type: VirtualMachineScaleSets }
include: nodes
defaults:
  enum: { equivalent: case }

fields:
  name: { type: string, required: true, immutable: true, in: path, pattern: &name "^[a-z][a-z0-9]{0,11}$", description: The pool's name. }
  kubernetes_cluster_id:
    type: string
    description: The cluster's id.
    required: true
    immutable: true
    in: path
    equivalent: case
    pattern: (?i)^/subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft.ContainerService/managedClusters/[^/]+$
  temporary_name_for_rotation:
    type: string
    description: The name of a pool that carries the workloads while a change makes this one anew. Such a change fails without it.
    pattern: *name
    api: { read: rotation }
    returned: sometimes
    <<: *nullable
  mode: { values: [System, User], default: User, if_missing: User, description: Whether it runs the cluster's own pods too. }

  node_count:
    type: int
    description: The number of nodes. With autoscaling, that at the start.
    computed: true
    min: 0
    max: 1000
    api: { read: count }
    send_to:
      count:
        - { if: creating() and auto_scaling_enabled and not node_count > 0, value: "{min_count}" }
        - "{node_count ?? 0}"
  min_count:
    type: int
    description: The fewest nodes that autoscaling leaves.
    min: 0
    max: 1000
    api: { read: minCount }
    send_to: { minCount: { if: auto_scaling_enabled, value: "{min_count ?? 0}" } }
  max_count:
    type: int
    description: The most nodes that autoscaling makes.
    min: 0
    max: 1000
    api: { read: maxCount }
    send_to: { maxCount: { if: auto_scaling_enabled, value: "{max_count ?? 0}" } }

  priority:
    values: [Regular, Spot]
    description: Whether its machines are Spot ones, which cost less and can be taken away.
    default: Regular
    immutable: true
    api: scaleSetPriority
    if_missing: Regular
  eviction_policy: { values: [Delete, Deallocate], immutable: true, api: scaleSetEvictionPolicy, description: What becomes of a Spot machine that is taken away. }
  spot_max_price:
    type: float
    description: The most to pay for a Spot machine, in dollars an hour. -1 is the regular price.
    default: -1
    immutable: true
    if_missing: -1
    api: { read: spotMaxPrice }
    send_to: { spotMaxPrice: { if: priority == 'Spot', value: "{spot_max_price}" } }

  os_type: { values: [Linux, Windows], default: Linux, immutable: true, description: The nodes' kind of operating system. }
  os_sku:
    values: [AzureLinux, AzureLinux3, Ubuntu, Ubuntu2204, Ubuntu2404, Windows2019, Windows2022]
    description: The nodes' operating system. Among the Linux ones it changes in place.
    computed: true
    api: osSKU
    replace_if: not (matches(os_sku, '^(Ubuntu|AzureLinux)') and matches(old.os_sku, '^(Ubuntu|AzureLinux)'))
  node_image_version:
    type: string
    description: The version of the nodes' image.
    output: true
    changes_if: >-
      matches(old.temporary_name_for_rotation, ' [(]')
      or changed(orchestrator_version, os_sku, workload_runtime, fips_enabled, host_encryption_enabled,
      kubelet_config, kubelet_disk_type, linux_os_config, max_pods, node_public_ip_enabled, os_disk_size_gb, os_disk_type,
      pod_subnet_id, snapshot_id, ultra_ssd_enabled, vm_size, vnet_subnet_id, zones)
  windows_profile:
    description: Settings for Windows nodes.
    immutable: true
    zero: exact
    read_as: { if: set(reply.windowsProfile.disableOutboundNat), value: "{windows_profile}" }
    fields:
      outbound_nat_enabled: { type: bool, default: true, api: disableOutboundNat, send_as: negated, description: Whether pods' traffic leaves through NAT. }
  workload_runtime: { values: [OCIContainer, WasmWasi], <<: *nullable, if_removed: "", description: The kind of workload that it runs. }

  # AKS marks Spot pools by itself. State shows those marks, and updates keep them.
  node_labels:
    type: map<string>
    description: Kubernetes labels for the nodes.
    computed: true
    api: nodeLabels
    send_to:
      nodeLabels:
        if: "'kubernetes.azure.com/scalesetpriority' in old.root.node_labels"
        value: { kubernetes.azure.com/scalesetpriority: spot }
    server_entries: kubernetes.azure.com/scalesetpriority
    normalized: true
    normalized_if: priority == 'Spot'
  node_taints:
    type: list<string>
    description: Kubernetes taints for the nodes, each as `key=value:effect`.
    api: nodeTaints
    if_removed: []
    send_to:
      nodeTaints:
        if: "'kubernetes.azure.com/scalesetpriority=spot:NoSchedule' in old.root.node_taints"
        value: "{union(node_taints, ['kubernetes.azure.com/scalesetpriority=spot:NoSchedule'])}"
    server_entries: kubernetes.azure.com/scalesetpriority=*
    normalized: true
    normalized_if: priority == 'Spot'

  gpu_instance: { values: [MIG1g, MIG2g, MIG3g, MIG4g, MIG7g], immutable: true, api: gpuInstanceProfile, <<: *nullable, description: How each GPU is divided. }
  gpu_driver: { values: [Install, None], immutable: true, api: gpuProfile.driver, <<: *nullable, description: Whether AKS installs the GPU's driver. }
  snapshot_id:
    type: string
    description: A snapshot of a pool to start from. A change rotates the pool.
    api: creationData.sourceResourceId
    equivalent: case
    <<: *nullable
    pattern: (?i)/providers/Microsoft.ContainerService/snapshots/[^/]+$

  upgrade_settings:
    description: How nodes are replaced during an upgrade.
    include: draining
    # AKS gives these to a pool that has none.
    read_if: set(old.upgrade_settings) or upgrade_settings.max_surge != '10%'
    read_as: { if: count(reply.upgradeSettings) > 0, value: "{upgrade_settings}" }
    fields:
      max_surge:
        type: string
        description: The extra nodes at a time, as a number or a percentage.
        min_length: 1
        conflicts_with: max_unavailable
        api: { read: maxSurge }
        read_as: { if: "not (max_surge in ['0', '0%'])", value: "{max_surge}" }
        send_to: { maxSurge: ["{max_surge}", { if: set(max_unavailable), value: "0" }] }
      max_unavailable:
        type: string
        description: The nodes that may be out of service at a time, as a number or a percentage.
        min_length: 1
        api: { read: maxUnavailable }
        read_as: { if: "not (max_unavailable in ['0', '0%'])", value: "{max_unavailable}" }
        send_to: { maxUnavailable: ["{max_unavailable}", { if: set(max_surge), value: "0" }] }

rules:
  - if: priority != 'Spot' and set(eviction_policy)
    error: "`eviction_policy` can only be set when `priority` is `Spot`."
  - if: priority != 'Spot' and set(spot_max_price) and spot_max_price != -1
    error: "`spot_max_price` can only be set when `priority` is `Spot`."
  - if: set(spot_max_price) and spot_max_price != -1 and spot_max_price < 0.00001
    error: "`spot_max_price` is -1, or at least 0.00001."
  - if: priority == 'Spot' and set(upgrade_settings.max_surge ?? upgrade_settings.max_unavailable)
    error: "`max_surge` and `max_unavailable` cannot be set when `priority` is `Spot`."
  - if: priority != 'Spot' and set(upgrade_settings) and not set(upgrade_settings.max_surge ?? upgrade_settings.max_unavailable)
    error: Either `max_surge` or `max_unavailable` must be specified in `upgrade_settings`.
  - if: os_type == 'Windows' and set(linux_os_config)
    error: "`linux_os_config` can only be configured when `os_type` is `Linux`."
  - if: not auto_scaling_enabled and (min_count > 0 or max_count > 0)
    error: "`max_count` and `min_count` must be set to `null` unless `auto_scaling_enabled` is."
  - if: min_count > max_count
    error: "`max_count` must be >= `min_count`."
