description: Kindnet.
editions: v1_36
defaults:
  bool: { zero: exact }
  int: { zero: exact }
fields:
  version: { type: string, description: Its release. }
  log_level: { type: int, description: How much it logs. }
  network_policies: { type: bool, description: Enforces network policies. }
  admin_network_policies: { type: bool, description: Enforces those of administrators too. }
  baseline_admin_network_policies: { type: bool, description: Enforces the cluster's baseline policy too. }
  dns_caching: { type: bool, description: Caches DNS answers on each node. }
  nat64: { type: bool, description: Lets IPv6 pods reach IPv4 addresses. }
  fast_path_threshold: { type: int, description: How many packets a connection sends before it takes the kernel's shortcut. }
  masquerade:
    description: The masquerading of traffic that leaves the cluster.
    fields:
      enabled: { type: bool, description: Turns it on. }
      non_masquerade_cidrs: { type: list<string>, api: nonMasqueradeCIDRs, description: The ranges that are reached without it. }
