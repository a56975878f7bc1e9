fips_enabled            = true
host_encryption_enabled = true
kubelet_disk_type       = "Temporary"
max_pods                = 50
os_disk_size_gb         = 64
os_disk_type            = "Ephemeral"
pod_subnet_id           = "${local.subnets}/pods"
snapshot_id             = "${local.home}/Microsoft.ContainerService/snapshots/golden"
ultra_ssd_enabled       = true
vm_size                 = "Standard_NC24ads_A100_v4"
vnet_subnet_id          = "${local.subnets}/nodes"
zones                   = ["2", "1"]
kubelet_config {
  allowed_unsafe_sysctls    = ["kernel.msg*", "net.core.somaxconn"]
  container_log_max_files   = 7
  container_log_max_size_mb = 100
  cpu_cfs_quota_enabled     = false
  cpu_cfs_quota_period      = "10ms"
  cpu_manager_policy        = "static"
  image_gc_high_threshold   = 90
  image_gc_low_threshold    = 70
  pod_max_pid               = 12345
  topology_manager_policy   = "best-effort"
}
linux_os_config {
  swap_file_size_mb            = 300
  transparent_huge_page        = "madvise"
  transparent_huge_page_defrag = "defer+madvise"
  sysctl_config {
    fs_aio_max_nr                      = 65537
    fs_file_max                        = 100000
    fs_inotify_max_user_watches        = 1000000
    fs_nr_open                         = 1048576
    kernel_threads_max                 = 200000
    net_core_netdev_max_backlog        = 1800
    net_core_optmem_max                = 30000
    net_core_rmem_default              = 300001
    net_core_rmem_max                  = 300002
    net_core_somaxconn                 = 5000
    net_core_wmem_default              = 300003
    net_core_wmem_max                  = 300004
    net_ipv4_ip_local_port_range_max   = 60000
    net_ipv4_ip_local_port_range_min   = 32768
    net_ipv4_neigh_default_gc_thresh1  = 128
    net_ipv4_neigh_default_gc_thresh2  = 512
    net_ipv4_neigh_default_gc_thresh3  = 1024
    net_ipv4_tcp_fin_timeout           = 60
    net_ipv4_tcp_keepalive_intvl       = 30
    net_ipv4_tcp_keepalive_probes      = 9
    net_ipv4_tcp_keepalive_time        = 6000
    net_ipv4_tcp_max_syn_backlog       = 2048
    net_ipv4_tcp_max_tw_buckets        = 100001
    net_ipv4_tcp_tw_reuse              = true
    net_netfilter_nf_conntrack_buckets = 65536
    net_netfilter_nf_conntrack_max     = 200001
    vm_max_map_count                   = 65538
    vm_swappiness                      = 45
    vm_vfs_cache_pressure              = 80
  }
}
