# Other values for node-config-set.hcl.
image_type            = "ubuntu_containerd"
labels                = { pool = "cache" }
logging_variant       = "DEFAULT"
resource_labels       = { team = "cache" }
resource_manager_tags = { "tagKeys/2" = "tagValues/20" }
tags                  = ["cache"]

containerd_config {
  # include: containerd-changed.hcl
}

fast_socket {
  enabled = true
}

gcfs_config {
  enabled = true
}

gvnic {
  enabled = true
}

kubelet_config {
  allowed_unsafe_sysctls                 = ["kernel.sem"]
  container_log_max_files                = 6
  container_log_max_size                 = "20Mi"
  cpu_cfs_quota                          = true
  cpu_cfs_quota_period                   = "100ms"
  cpu_manager_policy                     = "none"
  eviction_max_pod_grace_period_seconds  = 120
  image_gc_high_threshold_percent        = 85
  image_gc_low_threshold_percent         = 70
  image_maximum_gc_age                   = "2h"
  image_minimum_gc_age                   = "2m"
  insecure_kubelet_readonly_port_enabled = "FALSE"
  max_parallel_image_pulls               = 4
  pod_pids_limit                         = 4096
  single_process_oom_kill                = true
  eviction_minimum_reclaim {
    imagefs_available   = "2%"
    imagefs_inodes_free = "3%"
    memory_available    = "4%"
    nodefs_available    = "5%"
    nodefs_inodes_free  = "6%"
    pid_available       = "7%"
  }
  eviction_soft {
    imagefs_available   = "30%"
    imagefs_inodes_free = "31%"
    memory_available    = "200Mi"
    nodefs_available    = "33%"
    nodefs_inodes_free  = "34%"
    pid_available       = "35%"
  }
  eviction_soft_grace_period {
    imagefs_available   = "60s"
    imagefs_inodes_free = "61s"
    memory_available    = "62s"
    nodefs_available    = "63s"
    nodefs_inodes_free  = "64s"
    pid_available       = "65s"
  }
  memory_manager {
    policy = "None"
  }
  topology_manager {
    policy = "best-effort"
    scope  = "container"
  }
}

linux_node_config {
  cgroup_mode                  = "CGROUP_MODE_V1"
  sysctls                      = { "net.core.somaxconn" = "8192" }
  transparent_hugepage_defrag  = "TRANSPARENT_HUGEPAGE_DEFRAG_NEVER"
  transparent_hugepage_enabled = "TRANSPARENT_HUGEPAGE_ENABLED_MADVISE"
  accurate_time_config {
    enable_ptp_kvm_time_sync = true
  }
  hugepages_config {
    hugepage_size_1g = 2
    hugepage_size_2m = 128
  }
  node_kernel_module_loading {
    policy = "DO_NOT_ENFORCE_SIGNED_MODULES"
  }
  swap_config {
    enabled = true
    ephemeral_local_ssd_profile {
      swap_size_percent = 25
    }
    encryption_config {
      disabled = false
    }
  }
}

taint {
  key    = "dedicated"
  value  = "cache"
  effect = "NO_EXECUTE"
}

windows_node_config {
  osversion = "OS_VERSION_LTSC2022"
}

workload_metadata_config {
  mode = "GCE_METADATA"
}
