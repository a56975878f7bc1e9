description: The pool of system nodes that the cluster is made with.
constants: { mode: System, osType: Linux }
include: nodes
defaults:
  enum: { equivalent: case }
fields:
  name:
    type: string
    description: The pool's name. Another name replaces the cluster.
    required: true
    pattern: &name "^[a-z][a-z0-9]{0,11}$"
    # While a rotation is unfinished, state may show the stand-in.
    replace_if: old.name != temporary_name_for_rotation and old.name != extract(old.temporary_name_for_rotation, '^(.+) [(]')
  temporary_name_for_rotation:
    type: string
    description: The name of a pool that carries the workloads while a change makes this one anew. Such a change fails without it.
    pattern: *name
    api: { read: rotation }
    returned: sometimes
  type: { values: [VirtualMachineScaleSets], default: VirtualMachineScaleSets, immutable: true, description: What its machines are part of. }

  node_count:
    type: int
    description: The number of nodes. With autoscaling, that at the start.
    computed: true
    min: 1
    max: 1000
    api: { read: count }
    send_to:
      count:
        - { if: auto_scaling_enabled and not node_count > 0, value: "{min_count}" }
        - "{node_count ?? 0}"
  min_count: { type: int, min: 1, max: 1000, zero: omitted, description: The fewest nodes that autoscaling leaves. }
  max_count: { type: int, min: 1, max: 1000, zero: omitted, description: The most nodes that autoscaling makes. }

  os_sku:
    values: [AzureLinux, AzureLinux3, Ubuntu, Ubuntu2204, Ubuntu2404, Windows2019, Windows2022]
    description: The nodes' operating system. Among the Linux ones it changes in place.
    computed: true
    api: osSKU
  workload_runtime: { values: [OCIContainer], computed: true, description: The kind of workload that it runs. }
  node_labels: { type: map<string>, computed: true, if_unset: {}, description: Kubernetes labels for the nodes. }
  only_critical_addons_enabled:
    type: bool
    description: Taints the nodes so that only the cluster's own pods run there. A change rotates the pool.
    read_as: "{matches(reply.nodeTaints, '(?i)^CriticalAddonsOnly=true:NoSchedule$')}"
    send_to: { nodeTaints: { if: only_critical_addons_enabled, value: ["CriticalAddonsOnly=true:NoSchedule"] } }

  gpu_instance: { values: [MIG1g, MIG2g, MIG3g, MIG4g, MIG7g], immutable: true, api: gpuInstanceProfile, description: How each GPU is divided. }
  gpu_driver: { values: [Install, None], immutable: true, api: gpuProfile.driver, description: Whether AKS installs the GPU's driver. }
  snapshot_id:
    type: string
    description: A snapshot of a pool to start from. A change rotates the pool.
    api: creationData.sourceResourceId
    equivalent: case
    pattern: (?i)/providers/Microsoft.ContainerService/snapshots/[^/]+$

  upgrade_settings:
    description: How nodes are replaced during an upgrade.
    include: draining
    api: upgradeSettings
    send_to: { upgradeSettings: { if: not creating(), value: {} } }
    # AKS gives these to a pool that has none.
    read_if: set(old.upgrade_settings) or upgrade_settings.max_surge != '10%'
    read_as: { if: count(upgrade_settings) > 0, value: "{upgrade_settings}" }
    fields:
      max_surge: { type: string, required: true, description: "The extra nodes at a time, as a number or a percentage." }

rules:
  - if: auto_scaling_enabled and not (min_count > 0 and max_count > 0)
    error: "`min_count` and `max_count` must be configured when `auto_scaling_enabled` is set."
  - if: not auto_scaling_enabled and (min_count > 0 or max_count > 0)
    error: "`max_count` and `min_count` must be set to `null` unless `auto_scaling_enabled` is."
  - if: min_count > max_count
    error: "`max_count` must be >= `min_count`."
  - if: creating() and auto_scaling_enabled and node_count > 0 and (node_count < min_count or node_count > max_count)
    error: "`node_count` must be between `min_count` and `max_count` when `auto_scaling_enabled` is set."
