description: Settings for the scheduler.
include: [secure_serving]
fields:
  image: { type: string, description: A replacement for its image. }
  log_format: { type: string, description: "`text` or `json`." }
  log_level: { type: int, description: How much it logs. }
  feature_gates: { type: map<string>, description: Kubernetes features to turn on or off. }
  master: { type: string, description: The API server's URL. }
  qps: { type: quantity, description: The most calls per second to the API server. }
  burst: { type: int, description: How far a burst may exceed that. }
  max_persistent_volumes: { type: int, zero: exact, description: The most volumes on one node. }
  use_policy_config_map: { type: bool, zero: exact, description: Reads its policy from a ConfigMap. }
  leader_election: leader_election

editions:
  v1_36:
    include: { add: [requests, limits] }
    fields:
      kube_api_qps: { type: quantity, api: kubeAPIQPS, description: "The same as `qps`, given as a flag." }
      kube_api_burst: { type: int, api: kubeAPIBurst, zero: exact, description: "The same as `burst`, given as a flag." }
