description: Calico.
include: felix
fields:
  version: { type: string, description: Its release. }
  registry: { type: string, description: The registry that its images come from. }
  log_severity_screen: { type: string, description: The lowest severity that it logs. }
  encapsulation_mode: { type: string, description: "`ipip`, `vxlan` or `none`." }
  ip_ip_mode: { type: string, api: ipipMode, description: "When IP-in-IP is used: `Always`, `CrossSubnet` or `Never`." }
  vxlan_mode: { type: string, description: "When VXLAN is used, with the same choices." }
  cross_subnet: { type: bool, zero: exact, description: The earlier way to encapsulate only between subnets. }
  aws_src_dst_check: { type: string, description: "`Enable`, `Disable` or `DoNothing`, for EC2's source and destination check." }
  ipv4_auto_detection_method: { type: string, description: How it finds a node's IPv4 address. }
  ipv6_auto_detection_method: { type: string, description: How it finds a node's IPv6 address. }
  allow_ip_forwarding: { type: bool, api: allowIPForwarding, description: Lets pods forward packets. }
  wireguard_enabled: { type: bool, description: Encrypts traffic between nodes. }
  bpf_enabled: { type: bool, description: Uses eBPF in place of iptables. }
  bpf_external_service_mode: { type: string, description: "`Tunnel` or `DSR`, for service traffic from outside." }
  bpf_kube_proxy_iptables_cleanup_enabled: { type: bool, description: Removes the rules that kube-proxy left. }
  bpf_log_level: { type: string, description: How much the eBPF programs log. }

editions:
  v1_36:
    fields:
      wireguard_enabled: { zero: exact }
      nf_tables_mode: { type: string, api: nftablesMode, description: "`Enabled`, `Disabled` or `Auto`, for the use of nftables." }
