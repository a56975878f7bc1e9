description: Settings for the Docker daemon.
defaults:
  int: { zero: exact }
fields:
  version: { type: string, zero: exact, description: Its release. }
  skip_install: { type: bool, description: Uses the one that the image has. }
  packages: packages
  hosts: { type: list<string>, description: The sockets that it listens on. }
  metrics_address: { type: string, zero: exact, description: Where it serves metrics. }
  experimental: { type: bool, zero: exact, description: Turns on its experimental features. }
  health_check: { type: bool, description: Restarts it when it stops answering. }
  live_restore: { type: bool, zero: exact, description: Keeps containers running while it is down. }

  default_runtime: { type: string, zero: exact, description: The OCI runtime for containers that name none. }
  runtimes: { type: list<string>, description: More OCI runtimes. }
  exec_opt: { type: list<string>, description: Options for the runtime. }
  exec_root: { type: string, zero: exact, description: The folder for its temporary data. }
  default_ulimit: { type: list<string>, description: The ulimits that containers start with. }
  authorization_plugins: { type: list<string>, description: Plugins that approve its requests. }
  selinux_enabled: { type: bool, zero: exact, description: Labels containers for SELinux. }
  user_namespace_remap: { type: string, description: The user that root in a container maps to. }

  bridge: { type: string, zero: exact, description: The bridge that containers attach to. }
  bridge_ip: { type: string, api: bridgeIP, zero: exact, description: That bridge's address and prefix length. }
  mtu: { type: int, description: The MTU of containers' interfaces. }
  dns: { type: list<string>, description: Name servers for containers. }
  ip_masq: { type: bool, zero: exact, description: Masquerades traffic from containers. }
  ip_tables: { type: bool, zero: exact, description: Lets it add iptables rules. }

  data_root: { type: string, zero: exact, description: The folder for images and containers. }
  storage: { type: string, zero: exact, description: The storage driver. }
  storage_opts: { type: list<string>, description: Options for that driver. }
  registry_mirrors: { type: list<string>, description: Mirrors of Docker Hub. }
  insecure_registry: { type: string, zero: exact, description: A registry to use without verified TLS. }
  insecure_registries: { type: list<string>, description: Several such registries. }
  max_concurrent_downloads: { type: int, description: The most layers pulled at once. }
  max_concurrent_uploads: { type: int, description: The most layers pushed at once. }
  max_download_attempts: { type: int, description: How often a pull is tried. }

  log_level: { type: string, zero: exact, description: How much the daemon logs. }
  log_driver: { type: string, zero: exact, description: Where containers' output goes. }
  log_opt: { type: list<string>, description: Options for that driver. }
