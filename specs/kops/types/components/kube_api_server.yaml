description: Settings for the API server.
include: [requests, limits, api_server_auth, api_server_audit]
defaults:
  bool: { zero: exact }
fields:
  image: { type: string, description: A replacement for its image. }
  log_format: { type: string, description: "`text` or `json`." }
  log_level: { type: int, description: How much it logs. }
  feature_gates: { type: map<string>, description: Kubernetes features to turn on or off. }
  runtime_config: { type: map<string>, description: API groups and versions to turn on or off. }
  cloud_provider: { type: string, description: "The cloud integration, or `external`." }
  api_server_count: { type: int, zero: exact, description: How many API servers there are. }
  enable_profiling: { type: bool, description: Serves Go profiles. }
  target_ram_mb: { type: int, description: The memory that its caches are sized for. }

  bind_address: { type: string, description: The address that it listens on. }
  secure_port: { type: int, description: Its HTTPS port. }
  advertise_address: { type: string, description: The address that it tells the cluster to use. }
  address: { type: string, description: "The address for plain HTTP, in old releases." }
  insecure_bind_address: { type: string, description: The later name of `address`. }
  insecure_port: { type: int, zero: exact, description: Its plain HTTP port; 0 closes it. }
  tls_cert_file: { type: string, description: The certificate that it serves. }
  tls_private_key_file: { type: string, description: That certificate's key. }
  tls_cipher_suites: { type: list<string>, description: The cipher suites that it accepts. }
  tls_min_version: { type: string, description: The oldest TLS version that it accepts. }
  cors_allowed_origins: { type: list<string>, description: Patterns for the web origins that may call it. }
  http2_max_streams_per_connection: { type: int, zero: exact, description: The most streams on one connection. }
  max_requests_inflight: { type: int, description: The most reads at once. }
  max_mutating_requests_inflight: { type: int, description: The most writes at once. }
  request_timeout: { type: duration, description: How long a request may take. }
  min_request_timeout: { type: int, zero: exact, description: The fewest seconds that a watch stays open. }

  service_cluster_ip_range: { type: string, api: serviceClusterIPRange, description: The range that services' addresses come from. }
  service_node_port_range: { type: string, description: "The ports for NodePort services, such as `30000-32767`." }
  allow_privileged: { type: bool, description: Permits privileged containers. }
  enable_admission_plugins: { type: list<string>, description: "Admission plugins to run, in place of kOps's list." }
  append_admission_plugins: { type: list<string>, description: Admission plugins to add to that list. }
  disable_admission_plugins: { type: list<string>, description: Admission plugins to turn off. }
  admission_control: { type: list<string>, description: "The ordered list of plugins, in old releases." }
  admission_control_config_file: { type: string, description: The file that configures them. }
  default_not_ready_toleration_seconds: { type: int, zero: exact, description: How long pods stay on a node that is not ready. }
  default_unreachable_toleration_seconds: { type: int, zero: exact, description: How long pods stay on a node that cannot be reached. }

  storage_backend: { type: string, zero: exact, description: "The kind of storage, such as `etcd3`." }
  etcd_servers: { type: list<string>, description: The URLs of etcd. }
  etcd_servers_overrides: { type: list<string>, description: Other etcd URLs for some resources. }
  etcd_ca_file: { type: string, description: The authority that etcd's certificate must come from. }
  etcd_cert_file: { type: string, description: The certificate that it shows to etcd. }
  etcd_key_file: { type: string, description: That certificate's key. }
  etcd_quorum_read: { type: bool, description: "Reads from a majority of members, in old releases." }
  event_ttl: { type: duration, api: eventTTL, description: How long events are kept. }
  encryption_provider_config: { type: string, zero: exact, description: The file that says how stored data is encrypted. }
  experimental_encryption_provider_config: { type: string, zero: exact, description: "The same, in old releases." }

  kubelet_certificate_authority: { type: string, description: The authority that kubelets' certificates must come from. }
  kubelet_client_certificate: { type: string, description: The certificate that it shows to kubelets. }
  kubelet_client_key: { type: string, description: That certificate's key. }
  kubelet_preferred_address_types: { type: list<string>, description: "The kinds of node address to try, in order." }
  enable_aggregator_routing: { type: bool, description: Calls extension servers by their pods' addresses. }
  proxy_client_cert_file: { type: string, zero: exact, description: The certificate that it shows to extension servers. }
  proxy_client_key_file: { type: string, zero: exact, description: That certificate's key. }

editions:
  v1_36:
    fields:
      target_ram_mb: null
      enable_contention_profiling: { type: bool, description: Adds profiles of waiting for locks. }
      goaway_chance: { type: string, description: "The share of HTTP/2 requests whose client is told to reconnect, such as `0.001`." }
      compaction_interval: { type: duration, description: How often it has etcd drop old revisions. }
      storage_initialization_timeout: { type: duration, description: How long it waits for its storage before it reports ready. }
      watch_cache: { type: bool, description: "With `false`, watches go straight to etcd." }
      watch_cache_sizes: { type: list<string>, description: "Cache sizes for single resources, each as `resource#size`." }
      delete_collection_workers: { type: int, description: How many objects of a collection it deletes at once. }
      env: { type: list<container_env_var>, description: Its environment variables. }
