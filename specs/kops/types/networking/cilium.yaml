description: Cilium.
include: requests
fields:
  version: { type: string, description: Its release. }
  cluster_name: { type: string, description: The cluster's name in a mesh. }
  debug: { type: bool, description: Logs in detail. }
  agent_pod_annotations: { type: map<string>, description: Annotations for the agent's pods. }
  etcd_managed: { type: bool, description: Keeps its state in the etcd cluster named `cilium`. }

  ipam: { type: string, description: "How pods get addresses, such as `eni`." }
  tunnel: { type: string, description: "`vxlan`, `geneve` or `disabled`." }
  auto_direct_node_routes: { type: bool, description: Routes directly between nodes on one link. }
  chaining_mode: { type: string, description: Another CNI plugin to run on top of. }
  masquerade:
    type: bool
    description: Masquerades traffic that leaves the cluster.
    api: disableMasquerade
    send_as: negated
    zero: exact
  enable_bpf_masquerade: { type: bool, api: enableBPFMasquerade, zero: exact, description: Does so with eBPF. }
  install_iptables_rules:
    type: bool
    description: With `false`, it adds no iptables rules.
    api: IPTablesRulesNoinstall
    send_as: negated
    zero: exact
  enable_encryption: { type: bool, description: Encrypts traffic between nodes. }
  encryption_type: { type: string, description: "`ipsec` or `wireguard`." }

  enable_node_port: { type: bool, description: Serves NodePort services in place of kube-proxy. }
  enable_host_reachable_services: { type: bool, description: Lets the host's own processes reach services through it. }
  enable_service_topology: { type: bool, description: Prefers endpoints that are near. }
  bpflb_algorithm: { type: string, api: bpfLBAlgorithm, description: "`random` or `maglev`." }
  bpflb_maglev_table_size: { type: string, api: bpfLBMaglevTableSize, description: The size of each service's Maglev table. }
  bpflb_sock_host_ns_only: { type: bool, api: bpfLBSockHostNSOnly, description: Balances at the socket only in the host's namespace. }

  enable_policy: { type: string, description: "When policies are enforced: `default`, `always` or `never`." }
  enable_l7_proxy: { type: bool, zero: exact, description: Runs the proxy that layer 7 policies need. }
  enable_remote_node_identity: { type: bool, zero: exact, description: Gives other nodes an identity apart from the local host. }
  identity_allocation_mode: { type: string, description: "Where identities are kept, `crd` or `kvstore`." }
  identity_change_grace_period: { type: string, description: The pause before a changed identity is used. }
  disable_cnp_status_updates:
    type: bool
    description: Leaves the status of its policies unwritten.
    api: disableCNPStatusUpdates
    zero: exact
  disable_endpoint_crd: { type: bool, api: disableEndpointCRD, description: Creates no CiliumEndpoint objects. }
  sidecar_istio_proxy_image: { type: string, description: A pattern for the images of Istio's sidecars. }
  to_fqdns_dns_reject_response_code: { type: string, description: The DNS answer for names that policy forbids. }
  to_fqdns_enable_poller: { type: bool, description: Resolves the names in policies by polling. }

  preallocate_bpf_maps: { type: bool, api: preallocateBPFMaps, description: "Allocates eBPF maps up front, trading memory for speed." }
  bpfct_global_tcp_max: { type: int, api: bpfCTGlobalTCPMax, description: The most tracked TCP connections. }
  bpfct_global_any_max: { type: int, api: bpfCTGlobalAnyMax, description: The most tracked connections of other kinds. }
  bpfnat_global_max: { type: int, api: bpfNATGlobalMax, description: The most NAT entries. }
  bpflb_map_max: { type: int, api: bpfLBMapMax, description: The most load balancing entries. }
  bpf_neigh_global_max: { type: int, description: The most neighbour entries. }
  bpf_policy_map_max: { type: int, description: The most policy entries for an endpoint. }

  enable_endpoint_health_checking: { type: bool, zero: exact, description: Probes connectivity between endpoints. }
  enable_prometheus_metrics: { type: bool, description: Serves the agent's metrics. }
  agent_prometheus_port: { type: int, description: The port for them. }
  metrics: { type: list<string>, description: Metrics to add to or drop from the usual ones. }
  monitor_aggregation: { type: string, description: How far trace events are merged. }

  hubble:
    description: Hubble, which observes flows.
    fields:
      enabled: { type: bool, zero: exact, description: Runs it. }
      metrics: { type: list<string>, description: The metrics that it gathers. }

editions:
  v1_36:
    fields:
      enable_l7_proxy: &nullable { type: nullable_bool, unwrap: value }
      enable_endpoint_health_checking: *nullable
      install_iptables_rules: { type: negated_bool, unwrap: value, send_as: null }

      registry: { type: string, description: The registry that its images come from. }
      cluster_id: { type: int, api: clusterID, description: "The cluster's number in a mesh, from 1 to 255." }
      operator_pod_annotations: { type: map<string>, description: Annotations for the operator's pods. }
      extra_config: { type: map<string>, description: "Entries for its ConfigMap, which win over those that kOps writes." }
      cni_exclusive: { type: nullable_bool, unwrap: value, description: Whether it removes the configuration of other CNI plugins. }
      node_encryption: { type: bool, description: "Encrypts the nodes' own traffic too." }
      enable_host_firewall: { type: bool, zero: exact, description: Applies policies to the nodes themselves. }
      enable_local_redirect_policy: { type: bool, zero: exact, description: Lets policies send traffic to a pod on the same node. }
      enable_unreachable_routes: { type: bool, zero: exact, description: Rejects traffic to the address of a deleted pod. }
      bpflb_sock: { type: bool, api: bpfLBSock, description: Balances traffic within the cluster at the socket. }

      ingress:
        description: Its ingress controller.
        fields:
          enabled: { type: bool, zero: exact, description: Runs it. }
          enforce_https: { type: nullable_bool, unwrap: value, description: Whether it redirects HTTP to HTTPS. }
          enable_secrets_sync: &sync { type: nullable_bool, unwrap: value, description: Whether it copies TLS secrets to its namespace. }
          default_load_balancer_mode: { type: string, description: "`dedicated` for one load balancer per ingress, or `shared`." }
          shared_load_balancer_service_name: { type: string, description: The service of the shared one. }
          load_balancer_annotation_prefixes: { type: string, description: How the annotations start that it copies to the service. }
      gateway_api:
        description: Its controller for the Gateway API.
        api: gatewayAPI
        fields:
          enabled: { type: bool, zero: exact, description: Runs it. }
          enable_secrets_sync: *sync
