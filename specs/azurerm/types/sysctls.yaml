description: Settings of the kernel.
defaults:
  int: { zero: omitted }
fields:
  fs_aio_max_nr: { type: int, min: 65536, max: 6553500, description: Sets `fs.aio-max-nr`. }
  fs_file_max: { type: int, min: 8192, max: 12000500, description: Sets `fs.file-max`. }
  fs_inotify_max_user_watches: { type: int, min: 781250, max: 2097152, description: Sets `fs.inotify.max_user_watches`. }
  fs_nr_open: { type: int, min: 8192, max: 20000500, description: Sets `fs.nr_open`. }
  kernel_threads_max: { type: int, min: 20, max: 513785, description: Sets `kernel.threads-max`. }
  net_core_netdev_max_backlog: { type: int, min: 1000, max: 3240000, description: Sets `net.core.netdev_max_backlog`. }
  net_core_optmem_max: { type: int, min: 20480, max: 4194304, description: Sets `net.core.optmem_max`. }
  net_core_rmem_default: { type: int, min: 212992, max: 134217728, description: Sets `net.core.rmem_default`. }
  net_core_rmem_max: { type: int, min: 212992, max: 134217728, description: Sets `net.core.rmem_max`. }
  net_core_somaxconn: { type: int, min: 4096, max: 3240000, description: Sets `net.core.somaxconn`. }
  net_core_wmem_default: { type: int, min: 212992, max: 134217728, description: Sets `net.core.wmem_default`. }
  net_core_wmem_max: { type: int, min: 212992, max: 134217728, description: Sets `net.core.wmem_max`. }
  net_ipv4_neigh_default_gc_thresh1: { type: int, min: 128, max: 80000, description: Sets `net.ipv4.neigh.default.gc_thresh1`. }
  net_ipv4_neigh_default_gc_thresh2: { type: int, min: 512, max: 90000, description: Sets `net.ipv4.neigh.default.gc_thresh2`. }
  net_ipv4_neigh_default_gc_thresh3: { type: int, min: 1024, max: 100000, description: Sets `net.ipv4.neigh.default.gc_thresh3`. }
  net_ipv4_tcp_fin_timeout: { type: int, min: 5, max: 120, description: Sets `net.ipv4.tcp_fin_timeout`. }
  net_ipv4_tcp_keepalive_intvl: { type: int, min: 10, max: 90, api: netIpv4TcpkeepaliveIntvl, description: Sets `net.ipv4.tcp_keepalive_intvl`. }
  net_ipv4_tcp_keepalive_probes: { type: int, min: 1, max: 15, description: Sets `net.ipv4.tcp_keepalive_probes`. }
  net_ipv4_tcp_keepalive_time: { type: int, min: 30, max: 432000, description: Sets `net.ipv4.tcp_keepalive_time`. }
  net_ipv4_tcp_max_syn_backlog: { type: int, min: 128, max: 3240000, description: Sets `net.ipv4.tcp_max_syn_backlog`. }
  net_ipv4_tcp_max_tw_buckets: { type: int, min: 8000, max: 1440000, description: Sets `net.ipv4.tcp_max_tw_buckets`. }
  net_netfilter_nf_conntrack_buckets: { type: int, min: 65536, max: 524288, description: Sets `net.netfilter.nf_conntrack_buckets`. }
  net_netfilter_nf_conntrack_max: { type: int, min: 131072, max: 2097152, description: Sets `net.netfilter.nf_conntrack_max`. }
  vm_max_map_count: { type: int, min: 65530, max: 262144, description: Sets `vm.max_map_count`. }
  vm_swappiness: { type: int, min: 0, max: 100, description: Sets `vm.swappiness`. }
  vm_vfs_cache_pressure: { type: int, min: 0, max: 100, description: Sets `vm.vfs_cache_pressure`. }
  net_ipv4_tcp_tw_reuse: { type: bool, zero: always, description: Sets `net.ipv4.tcp_tw_reuse`. }
  net_ipv4_ip_local_port_range_min:
    type: int
    description: The start of `net.ipv4.ip_local_port_range`.
    min: 1024
    max: 60999
    requires: net_ipv4_ip_local_port_range_max
    read_as: "{extract(reply.netIpv4IpLocalPortRange, '^[0-9]+')}"
    send_to: &range
      netIpv4IpLocalPortRange:
        if: net_ipv4_ip_local_port_range_min > 0
        value: "{net_ipv4_ip_local_port_range_min} {net_ipv4_ip_local_port_range_max}"
  net_ipv4_ip_local_port_range_max:
    type: int
    description: Its end.
    min: 32768
    max: 65535
    requires: net_ipv4_ip_local_port_range_min
    read_as: "{extract(reply.netIpv4IpLocalPortRange, '[0-9]+$')}"
    send_to: *range
rules:
  - if: net_ipv4_ip_local_port_range_min > net_ipv4_ip_local_port_range_max
    error: "`net_ipv4_ip_local_port_range_min` should be no larger than `net_ipv4_ip_local_port_range_max`."
