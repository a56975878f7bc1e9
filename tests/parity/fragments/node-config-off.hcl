# node-config-set.hcl with each member switched off or emptied, and the blocks kept.
resource_labels       = {}
resource_manager_tags = {}
tags                  = []

containerd_config {
  private_registry_access_config {
    enabled = false
  }
  writable_cgroups {
    enabled = false
  }
}

fast_socket {
  enabled = false
}

gcfs_config {
  enabled = false
}

gvnic {
  enabled = false
}

kubelet_config {
  cpu_cfs_quota           = false
  cpu_manager_policy      = ""
  single_process_oom_kill = false
}

linux_node_config {
  sysctls = {}
  accurate_time_config {
    enable_ptp_kvm_time_sync = false
  }
  swap_config {
    enabled = false
  }
}
