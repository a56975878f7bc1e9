description: Settings for the kubelet.
defaults:
  bool: { zero: exact }
fields:
  api_servers: { type: string, description: "The API servers to call, in old releases." }
  kubeconfig_path: { type: string, description: The path of its kubeconfig. }
  bootstrap_kubeconfig: { type: string, description: The kubeconfig that it asks for a certificate with. }
  require_kubeconfig: { type: bool, description: Stops it if the kubeconfig is missing. }
  cloud_provider: { type: string, description: "The cloud integration, or `external`." }
  hostname_override: { type: string, description: "The node's name, if not the host's." }
  register_node: { type: bool, description: Lets it create its own Node object. }
  register_schedulable: { type: bool, description: Registers the node as open to pods. }
  node_labels: { type: map<string>, description: Labels that it registers with. }
  taints: { type: list<string>, description: Taints that it registers with. }
  node_status_update_frequency: { type: duration, description: How often it reports the node's status. }
  feature_gates: { type: map<string>, description: Kubernetes features to turn on or off. }
  log_format: { type: string, description: "`text` or `json`." }
  log_level: { type: int, zero: exact, description: How much it logs. }

  anonymous_auth: { type: nullable_bool, unwrap: value, description: Whether it serves requests that have no credentials. }
  authentication_token_webhook: { type: bool, description: Has the API server check bearer tokens. }
  authentication_token_webhook_cache_ttl: { type: duration, description: How long those answers are reused. }
  authorization_mode: { type: string, description: "`Webhook` or `AlwaysAllow`." }
  client_ca_file: { type: string, description: The authority that client certificates must come from. }
  tls_cert_file: { type: string, description: The certificate that it serves. }
  tls_private_key_file: { type: string, description: That certificate's key. }
  tls_cipher_suites: { type: list<string>, description: The cipher suites that it accepts. }
  tls_min_version: { type: string, description: The oldest TLS version that it accepts. }
  rotate_certificates: { type: bool, description: Renews its client certificate. }
  read_only_port: { type: int, zero: exact, description: A port that needs no credentials; 0 closes it. }
  enable_debugging_handlers: { type: bool, description: "Serves logs, exec and port forwarding." }
  streaming_connection_idle_timeout: { type: duration, description: How long a silent stream stays open. }

  max_pods: { type: int, zero: exact, description: The most pods on the node. }
  pod_pids_limit: { type: int, zero: exact, description: The most processes in a pod. }
  pod_manifest_path: { type: string, description: The folder of static pods. }
  pod_infra_container_image: { type: string, description: The pause image. }
  allow_privileged: { type: bool, description: "Permits privileged containers, in old releases." }
  allowed_unsafe_sysctls: { type: list<string>, description: Unsafe kernel settings that pods may change. }
  experimental_allowed_unsafe_sysctls: { type: list<string>, description: "The same, in old releases." }
  protect_kernel_defaults:
    type: bool
    description: Stops it when kernel settings differ from what it needs, instead of changing them.
  seccomp_profile_root: { type: string, zero: exact, description: The folder of seccomp profiles. }
  docker_disable_shared_pid:
    type: bool
    description: Gives each Docker container its own process namespace.
    api: dockerDisableSharedPID
  runtime_request_timeout: { type: duration, description: How long a call to the container runtime may take. }
  shutdown_grace_period: { type: duration, description: How long pods get to stop when the machine shuts down. }
  shutdown_grace_period_critical_pods: { type: duration, description: The part of that time for critical pods. }
  babysit_daemons: { type: bool, description: "Says that something else watches over the daemons, in old releases." }

  kube_reserved: { type: map<string>, description: Resources held back for Kubernetes's daemons. }
  kube_reserved_cgroup: { type: string, description: The cgroup of those daemons. }
  system_reserved: { type: map<string>, description: Resources held back for the operating system. }
  system_reserved_cgroup: { type: string, description: The cgroup of its daemons. }
  enforce_node_allocatable: { type: string, description: "Which of these shares are enforced, joined by commas." }
  cgroup_driver: { type: string, description: "`systemd` or `cgroupfs`." }
  cgroup_root: { type: string, description: The cgroup that pods go under. }
  kubelet_cgroups: { type: string, description: The cgroup that it runs in. }
  runtime_cgroups: { type: string, description: The cgroup that the container runtime runs in. }
  system_cgroups: { type: string, description: The cgroup for all other processes. }
  cpu_cfs_quota: { type: nullable_bool, api: cpuCFSQuota, unwrap: value, description: Whether containers' CPU limits are enforced. }
  cpu_cfs_quota_period: { type: duration, api: cpuCFSQuotaPeriod, description: The period over which they are enforced. }
  cpu_manager_policy: { type: string, description: "`none`, or `static` to pin guaranteed pods to cores." }
  topology_manager_policy: { type: string, description: How strictly a pod's resources must share a NUMA node. }
  nvidia_gp_us: { type: int, api: nvidiaGPUs, description: "How many NVIDIA GPUs the node has, in old releases." }
  fail_swap_on: { type: bool, description: Stops it if swap is on. }

  eviction_hard: { type: string, zero: exact, description: "Thresholds that evict pods at once, such as `memory.available<100Mi`." }
  eviction_soft: { type: string, description: Thresholds that evict pods after a grace period. }
  eviction_soft_grace_period: { type: string, description: "That period, for each threshold." }
  eviction_max_pod_grace_period: { type: int, description: The most seconds that a pod then gets to stop. }
  eviction_minimum_reclaim: { type: string, description: How much an eviction must free. }
  eviction_pressure_transition_period: { type: duration, description: How long the node stays marked as under pressure. }
  kernel_memcg_notification: { type: bool, description: "Has the kernel report memory pressure, instead of polling for it." }

  serialize_image_pulls: { type: bool, description: Pulls one image at a time. }
  image_pull_progress_deadline: { type: duration, description: How long a pull may stall. }
  registry_pull_qps: { type: int, api: registryPullQPS, zero: exact, description: The most pulls per second; 0 is no limit. }
  registry_burst: { type: int, zero: exact, description: How far a burst may exceed that. }
  image_gc_high_threshold_percent:
    type: int
    description: The disk use at which unused images are removed.
    api: imageGCHighThresholdPercent
    zero: exact
  image_gc_low_threshold_percent:
    type: int
    description: The disk use at which that stops.
    api: imageGCLowThresholdPercent
    zero: exact
  container_log_max_size: { type: string, description: The size at which a container's log is rotated. }
  container_log_max_files: { type: int, zero: exact, description: How many log files a container keeps. }
  root_dir: { type: string, description: The folder for its data. }
  volume_plugin_directory: { type: string, description: The folder of FlexVolume plugins. }

  cluster_dns: { type: string, api: clusterDNS, description: The name server that pods are given. }
  cluster_domain: { type: string, description: The search domain that pods are given. }
  resolver_config: { type: string, api: resolvConf, zero: exact, description: The resolv.conf that pods' own is based on. }
  network_plugin_name: { type: string, zero: exact, description: "The network plugin, in old releases." }
  network_plugin_mtu: { type: int, api: networkPluginMTU, zero: exact, description: The MTU passed to that plugin. }
  hairpin_mode: { type: string, description: How a pod reaches itself through a service. }
  non_masquerade_cidr: { type: string, api: nonMasqueradeCIDR, zero: exact, description: The range that is reached without masquerading. }
  pod_cidr: { type: string, api: podCIDR, description: The pods' range when there is no API server. }
  reconcile_cidr:
    type: bool
    description: Takes the pods' range from the API server, in old releases.
    api: reconcileCIDR
  configure_cbr0: { type: bool, description: "Sets up the cbr0 bridge, in old releases." }

  event_qps: { type: int, api: eventQPS, zero: exact, description: The most events per second; 0 is no limit. }
  event_burst: { type: int, zero: exact, description: How far a burst may exceed that. }
  housekeeping_interval: { type: duration, description: How often containers' statistics are gathered. }
  volume_stats_agg_period: { type: duration, description: How often volumes' use is measured. }
  enable_cadvisor_json_endpoints: { type: bool, description: Serves cAdvisor's JSON statistics. }
  enable_custom_metrics: { type: bool, description: "Gathers custom metrics, in old releases." }

editions:
  v1_36:
    fields:
      kube_api_qps: { type: int, api: kubeAPIQPS, zero: exact, description: The most calls per second to the API server. }
      node_lease_duration_seconds: { type: int, zero: exact, description: How long the node's lease lasts. }
      event_record_qps: { type: int, api: eventRecordQPS, zero: exact, description: The later name of `event_qps`. }
      seccomp_default: { type: bool, description: Gives every pod the runtime's seccomp profile unless it names another. }
      memory_swap_behavior: { type: string, description: "Whether pods may use swap, such as `LimitedSwap`." }
      crash_loop_back_off_max_container_restart_period: { type: duration, description: The longest pause between a container's restarts. }
      experimental_allocatable_ignore_eviction: { type: bool, description: Offers pods what the eviction thresholds would hold back. }
      max_parallel_image_pulls: { type: int, zero: exact, description: The most images pulled at once. }
      image_minimum_gc_age: { type: duration, api: imageMinimumGCAge, description: How long an unused image is kept at least. }
      image_maximum_gc_age: { type: duration, api: imageMaximumGCAge, description: How long at most. }
