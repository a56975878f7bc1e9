# The members of node_config that change in place, apart from machine and disks.
image_type            = "COS_CONTAINERD"
labels                = { pool = "general", snake_key = "kept" }
logging_variant       = "MAX_THROUGHPUT"
resource_labels       = { team = "platform", cost = "7" }
resource_manager_tags = { "tagKeys/1" = "tagValues/10" }
tags                  = ["web", "ssh"]

containerd_config {
  # include: containerd-set.hcl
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
  allowed_unsafe_sysctls                 = ["net.*", "kernel.msg*"]
  container_log_max_files                = 4
  container_log_max_size                 = "10Mi"
  cpu_cfs_quota                          = true
  cpu_cfs_quota_period                   = "50ms"
  cpu_manager_policy                     = "static"
  eviction_max_pod_grace_period_seconds  = 60
  image_gc_high_threshold_percent        = 80
  image_gc_low_threshold_percent         = 60
  image_maximum_gc_age                   = "1h"
  image_minimum_gc_age                   = "1m"
  insecure_kubelet_readonly_port_enabled = "TRUE"
  max_parallel_image_pulls               = 3
  pod_pids_limit                         = 2048
  single_process_oom_kill                = true
  eviction_minimum_reclaim {
    imagefs_available   = "1%"
    imagefs_inodes_free = "2%"
    memory_available    = "3%"
    nodefs_available    = "4%"
    nodefs_inodes_free  = "5%"
    pid_available       = "6%"
  }
  eviction_soft {
    imagefs_available   = "20%"
    imagefs_inodes_free = "21%"
    memory_available    = "100Mi"
    nodefs_available    = "23%"
    nodefs_inodes_free  = "24%"
    pid_available       = "25%"
  }
  eviction_soft_grace_period {
    imagefs_available   = "30s"
    imagefs_inodes_free = "31s"
    memory_available    = "32s"
    nodefs_available    = "33s"
    nodefs_inodes_free  = "34s"
    pid_available       = "35s"
  }
  memory_manager {
    policy = "Static"
  }
  topology_manager {
    policy = "restricted"
    scope  = "pod"
  }
}

linux_node_config {
  cgroup_mode                  = "CGROUP_MODE_V2"
  sysctls                      = { "net.core.somaxconn" = "4096", "net.ipv4.tcp_tw_reuse" = "1" }
  transparent_hugepage_defrag  = "TRANSPARENT_HUGEPAGE_DEFRAG_DEFER"
  transparent_hugepage_enabled = "TRANSPARENT_HUGEPAGE_ENABLED_ALWAYS"
  accurate_time_config {
    enable_ptp_kvm_time_sync = true
  }
  hugepages_config {
    hugepage_size_1g = 1
    hugepage_size_2m = 64
  }
  node_kernel_module_loading {
    policy = "ENFORCE_SIGNED_MODULES"
  }
  swap_config {
    enabled = true
    boot_disk_profile {
      swap_size_gib = 8
    }
    encryption_config {
      disabled = true
    }
  }
}

taint {
  key    = "dedicated"
  value  = "general"
  effect = "NO_SCHEDULE"
}

taint {
  key    = "burst"
  value  = "true"
  effect = "PREFER_NO_SCHEDULE"
}

windows_node_config {
  osversion = "OS_VERSION_LTSC2019"
}

workload_metadata_config {
  mode = "GKE_METADATA"
}
