description: The kubelet's settings. A change rotates the pool.
# Without this, the kubelet would refuse to start on a node with a swap file.
constants: { failSwapOn: false }
defaults:
  int: { zero: omitted }
fields:
  allowed_unsafe_sysctls: { type: set<string>, description: Unsafe kernel settings that pods may change. }
  container_log_max_files:
    type: int
    description: The most log files for a container.
    computed: true
    min: 2
    conflicts_with: container_log_max_line
    reset_if: changed(container_log_max_line)
  container_log_max_line:
    type: int
    description: An older name for `container_log_max_files`.
    deprecated: Use `container_log_max_files`.
    computed: true
    min: 2
    api: containerLogMaxFiles
    reset_if: changed(container_log_max_files)
  container_log_max_size_mb: { type: int, api: containerLogMaxSizeMB, description: The size at which a log file is rotated. }
  cpu_cfs_quota_enabled: { type: bool, default: true, api: cpuCfsQuota, description: Enforces containers' CPU limits. }
  cpu_cfs_quota_period: { type: string, description: "The period of those limits, such as `100ms`." }
  cpu_manager_policy: { values: [none, static], description: Whether pods can have CPUs to themselves. }
  image_gc_high_threshold: { type: int, min: 0, max: 100, description: The disk's use in percent at which unused images are deleted. }
  image_gc_low_threshold: { type: int, min: 0, max: 100, description: The use at which that stops. }
  pod_max_pid: { type: int, api: podMaxPids, description: The most processes in a pod. }
  topology_manager_policy: { values: [none, best-effort, restricted, single-numa-node], description: How pods are fitted to NUMA nodes. }
