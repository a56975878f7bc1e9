description: What Calico and Canal both have, as both run Felix and Typha.
fields:
  cpu_request: { type: quantity, description: The CPU set aside for the agent on each node. }
  mtu: { type: int, zero: exact, description: The MTU of pods' interfaces. }
  chain_insert_mode: { type: string, description: Whether its iptables rules go first (`insert`) or last (`append`). }
  iptables_backend: { type: string, description: "`Auto`, `Legacy` or `NFT`." }
  prometheus_metrics_enabled: { type: bool, description: Serves the agent's metrics. }
  prometheus_metrics_port: { type: int, description: The port for them. }
  prometheus_go_metrics_enabled: { type: bool, description: Adds metrics about the Go runtime. }
  prometheus_process_metrics_enabled: { type: bool, description: Adds metrics about the process. }
  typha_replicas: { type: int, description: How many Typha pods stand between the agents and the API server. }
  typha_prometheus_metrics_enabled: { type: bool, description: Serves Typha's metrics. }
  typha_prometheus_metrics_port: { type: int, description: The port for them. }
