description: Settings for the kubelet on each node.
include: readonly_port
fields:
  allowed_unsafe_sysctls: { type: list<string>, description: "Unsafe kernel parameters that pods may set, such as `net.*`." }
  pod_pids_limit: { type: int, zero: omitted, description: The most processes that a pod may have. }
  single_process_oom_kill: { type: bool, zero: omitted, description: "Out of memory, kills one process rather than its whole container." }

  cpu_cfs_quota:
    type: bool
    description: Enforces containers' CPU limits.
    computed: true
    default_from: { if: creating(), value: true }
  cpu_cfs_quota_period: { type: string, description: "The period over which they are enforced, such as `100ms`." }
  cpu_manager_policy: { values: [static, none, ""], description: "`static` pins guaranteed pods to cores." }
  memory_manager:
    description: How pods' memory is placed on NUMA nodes.
    fields:
      policy: { values: [None, Static, ""], computed: true, description: "`Static` reserves it for guaranteed pods." }
  topology_manager:
    description: How CPUs, memory and devices are aligned on NUMA nodes.
    fields:
      policy:
        description: How strictly.
        values: [none, restricted, single-numa-node, best-effort, ""]
        computed: true
      scope: { values: [container, pod, ""], computed: true, description: What is aligned as one. }

  container_log_max_files: { type: int, zero: omitted, description: The most log files that are kept for a container. }
  container_log_max_size: { type: string, description: "The size at which one is rotated, such as `10Mi`." }

  max_parallel_image_pulls: { type: int, computed: true, zero: omitted, description: The most images that are pulled at once. }
  image_gc_high_threshold_percent: { type: int, zero: omitted, description: The disk use at which unused images start to be deleted. }
  image_gc_low_threshold_percent: { type: int, zero: omitted, description: The disk use at which that stops. }
  image_minimum_gc_age: { type: string, description: How long an unused image is kept at least. }
  image_maximum_gc_age: { type: string, description: How long it is kept at most. }

  eviction_soft: { type: eviction_signals, description: "How little may be left before pods are evicted, such as `10%`." }
  eviction_soft_grace_period: { type: eviction_signals, description: "How long a shortage may last first, such as `30s`." }
  eviction_minimum_reclaim: { type: eviction_signals, description: How much an eviction must free. }
  eviction_max_pod_grace_period_seconds: { type: int, zero: omitted, description: The most time that an evicted pod gets to stop. }
