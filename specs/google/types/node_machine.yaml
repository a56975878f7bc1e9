description: The part of `node_config` that says what each node runs on.
fields:
  machine_type: { type: string, computed: true, description: "The Compute Engine machine type, such as `e2-medium`." }
  min_cpu_platform: { type: string, computed: true, immutable: true, description: The oldest CPU generation to accept. }
  advanced_machine_features:
    description: CPU features.
    immutable: true
    fields:
      threads_per_core: { type: int, required: true, zero: omitted, description: 1 turns simultaneous multithreading off. }
      enable_nested_virtualization: { type: bool, description: Lets the nodes run virtual machines. }
      performance_monitoring_unit:
        description: Which performance counters the nodes can read.
        values: [ARCHITECTURAL, STANDARD, ENHANCED]

  guest_accelerator:
    type: list
    description: GPUs on each node. A block whose `count` is 0 is ignored.
    computed: true
    immutable: true
    api: accelerators
    ignore_if: count == 0
    fields:
      type: { type: string, required: true, api: acceleratorType, equivalent: link, description: "The model, such as `nvidia-l4`." }
      count: { type: int, required: true, api: acceleratorCount, description: How many. }
      gpu_partition_size: { type: string, description: "The slices that each is cut into, such as `1g.5gb`." }
      gpu_driver_installation_config:
        description: The driver that GKE installs.
        computed: true
        fields:
          gpu_driver_version:
            description: Which one, if any.
            values: [GPU_DRIVER_VERSION_UNSPECIFIED, INSTALLATION_DISABLED, DEFAULT, LATEST]
            required: true
            if_missing: GPU_DRIVER_VERSION_UNSPECIFIED
      gpu_sharing_config:
        description: Lets containers share a GPU.
        fields:
          gpu_sharing_strategy: { type: string, required: true, description: "`TIME_SHARING` or `MPS`." }
          max_shared_clients_per_gpu: { type: int, required: true, description: The most containers on one. }

  gvnic:
    type: switch
    description: Google's virtual network card.
    if_removed: {}
    keep_if: not set(gvnic) and not old.gvnic.enabled
  fast_socket:
    type: switch
    description: NCCL Fast Socket, for traffic between GPUs. It needs `gvnic`.
    if_removed: {}
    keep_if: not set(fast_socket) and not old.fast_socket.enabled

  spot: { type: bool, default: false, immutable: true, description: "Uses Spot VMs, which are cheap and can be taken away." }
  preemptible: { type: bool, default: false, immutable: true, description: Uses their forerunner that lasts a day at most. }
  flex_start: { type: bool, immutable: true, zero: omitted, description: Waits for capacity to come free rather than failing. }
  max_run_duration: { type: string, immutable: true, description: "How long a node lives, such as `3600s`." }
  reservation_affinity:
    description: The reserved capacity that the nodes use.
    immutable: true
    fields:
      consume_reservation_type:
        description: Whether they use none, any or a named reservation.
        values: [UNSPECIFIED, NO_RESERVATION, ANY_RESERVATION, SPECIFIC_RESERVATION]
        required: true
        if_missing: UNSPECIFIED
      key: { type: string, description: The label that picks a reservation. }
      values: { type: set<string>, description: The values that it may have. }

  node_group: { type: string, immutable: true, description: The sole-tenant node group to run on. }
  sole_tenant_config:
    description: Picks sole-tenant hosts by their labels.
    immutable: true
    fields:
      min_node_cpus: { type: int, zero: omitted, description: The fewest CPUs that a node gets when the host is overcommitted. }
      node_affinity:
        type: set
        description: A test that a host must pass.
        required: true
        api: nodeAffinities
        fields:
          key: { type: string, required: true, description: The label. }
          operator: { values: [IN, NOT_IN], required: true, description: Whether its value must be among `values`. }
          values: { type: list<string>, required: true, description: The values. }
  host_maintenance_policy:
    description: Has no effect, because only GKE's beta API has this setting.
    in: local
    editions: { beta: { in: null, description: When the hosts of the nodes are maintained. } }
    immutable: true
    fields:
      maintenance_interval:
        description: How often the hosts are maintained.
        values: [MAINTENANCE_INTERVAL_UNSPECIFIED, AS_NEEDED, PERIODIC]
        required: true
rules:
  - editions: ga
    if: set(host_maintenance_policy)
    warning: host_maintenance_policy has no effect, because only GKE's beta API has this setting.
