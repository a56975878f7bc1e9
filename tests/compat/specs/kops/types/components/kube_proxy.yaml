description: Settings for kube-proxy.
include: [requests, limits]
fields:
  enabled: { type: bool, zero: exact, description: "With `false`, it is not run, as when the network plugin replaces it." }
  image: { type: string, description: A replacement for its image. }
  log_level: { type: int, description: How much it logs. }
  feature_gates: { type: map<string>, description: Kubernetes features to turn on or off. }
  master: { type: string, description: The API server's URL. }
  hostname_override: { type: string, description: "The node's name, if not the host's." }
  bind_address: { type: string, description: The address that it listens on. }
  metrics_bind_address: { type: string, zero: exact, description: Where it serves metrics. }
  cluster_cidr: { type: string, api: clusterCIDR, zero: exact, description: "The pods' range, by which it tells outside traffic apart." }
  proxy_mode: { type: string, description: "`iptables` or `ipvs`." }
  conntrack_max_per_core: { type: int, zero: exact, description: The most tracked connections for each core; 0 keeps the kernel's limit. }
  conntrack_min: { type: int, zero: exact, description: The lowest that the total limit may be. }
  ip_vs_scheduler: { type: string, api: ipvsScheduler, zero: exact, description: The IPVS balancing algorithm. }
  ip_vs_sync_period: { type: duration, api: ipvsSyncPeriod, description: The longest time between refreshes of IPVS rules. }
  ip_vs_min_sync_period: { type: duration, api: ipvsMinSyncPeriod, description: The shortest. }
  ip_vs_exclude_cidrs: { type: list<string>, api: ipvsExcludeCidrs, description: Ranges whose IPVS rules it leaves alone. }
