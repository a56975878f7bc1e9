description: Settings for the controller manager.
include: [controller, secure_serving]
defaults:
  bool: { zero: exact }
  int: { zero: exact }
fields:
  log_format: { type: string, description: "`text` or `json`." }
  feature_gates: { type: map<string>, description: Kubernetes features to turn on or off. }
  kube_api_qps: { type: quantity, api: kubeAPIQPS, description: The most calls per second to the API server. }
  kube_api_burst: { type: int, api: kubeAPIBurst, description: How far a burst may exceed that. }
  min_resync_period: { type: string, description: The shortest time between full resynchronisations. }
  tls_cipher_suites: { type: list<string>, description: The cipher suites that it accepts. }
  tls_min_version: { type: string, description: The oldest TLS version that it accepts. }
  root_ca_file: { type: string, api: rootCAFile, description: The authority that service accounts are given to trust. }
  service_account_private_key_file: { type: string, description: The key that signs their tokens. }
  experimental_cluster_signing_duration: { type: duration, description: How long the certificates that it signs last. }

  node_cidr_mask_size: { type: int, api: nodeCIDRMaskSize, description: The prefix length of each node's pod range. }
  node_monitor_period: { type: duration, description: How often it checks nodes. }
  node_monitor_grace_period: { type: duration, description: How long a node may be silent before it counts as unhealthy. }
  pod_eviction_timeout: { type: duration, description: How long pods stay on a failed node. }
  terminated_pod_gc_threshold: { type: int, api: terminatedPodGCThreshold, description: How many finished pods are kept. }
  attach_detach_reconcile_sync_period: { type: duration, description: How often it checks volumes' attachments. }
  disable_attach_detach_reconcile_sync: { type: bool, description: Turns that check off. }
  external_cloud_volume_plugin: { type: string, description: The built-in volume plugin to keep when the cloud integration is external. }

  concurrent_deployment_syncs: { type: int, description: How many deployments it handles at once. }
  concurrent_endpoint_syncs: { type: int, description: How many endpoints it handles at once. }
  concurrent_namespace_syncs: { type: int, description: How many namespaces it handles at once. }
  concurrent_rc_syncs: { type: int, description: How many replication controllers it handles at once. }
  concurrent_replicaset_syncs: { type: int, description: How many replica sets it handles at once. }
  concurrent_resource_quota_syncs: { type: int, description: How many quotas it handles at once. }
  concurrent_service_syncs: { type: int, description: How many services it handles at once. }
  concurrent_serviceaccount_token_syncs: { type: int, description: How many service account tokens it handles at once. }

  horizontal_pod_autoscaler_sync_period: { type: duration, description: How often pod autoscalers are evaluated. }
  horizontal_pod_autoscaler_tolerance: { type: quantity, description: "How far a metric may stray before they act, such as `0.1`." }
  horizontal_pod_autoscaler_cpu_initialization_period: { type: duration, description: How long a new pod's CPU use may be disregarded. }
  horizontal_pod_autoscaler_initial_readiness_delay: { type: duration, description: How long a new pod counts as still starting. }
  horizontal_pod_autoscaler_downscale_stabilization: { type: duration, description: How far back they look before shrinking. }
  horizontal_pod_autoscaler_downscale_delay: { type: duration, description: "The pause between shrinks, in old releases." }
  horizontal_pod_autoscaler_upscale_delay: { type: duration, description: "The pause between growths, in old releases." }
  horizontal_pod_autoscaler_use_rest_clients:
    type: bool
    description: Takes metrics from the aggregated APIs, in old releases.

editions:
  v1_36:
    include: { add: [requests, limits] }
    fields:
      cluster_signing_duration: { type: duration, api: ClusterSigningDuration, description: How long the certificates that it signs last. }
      concurrent_job_syncs: { type: int, description: How many jobs it handles at once. }
      concurrent_horizontal_pod_austoscaler_syncs: { type: int, description: How many pod autoscalers it handles at once. }
      endpoint_updates_batch_period: { type: duration, description: How long it gathers changes of pods before it updates endpoints. }
      endpoint_slice_updates_batch_period: { type: duration, description: The same for endpoint slices. }
