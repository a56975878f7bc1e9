description: The add-ons that kOps installs.
under: spec
fields:
  external_dns: external_dns
  kube_dns: { type: kube_dns, api: kubeDNS }
  cluster_autoscaler: cluster_autoscaler
  node_termination_handler: { type: node_termination_handler, editions: v1_25 }

  addons:
    type: list
    description: Add-on channels of your own.
    fields:
      manifest: { type: string, required: true, description: The URL of the channel's file. }

  aws_load_balancer_controller:
    description: The controller that makes AWS load balancers for ingresses and services.
    include: load_balancer_controller
    editions: v1_25

  cert_manager:
    description: cert-manager, which several other add-ons need.
    fields:
      enabled: { type: bool, zero: exact, description: Says that the cluster has it. }
      managed: { type: bool, zero: exact, description: "With `false`, you install it yourself." }
      image: { type: string, zero: exact, description: A replacement for its image. }
      default_issuer: { type: string, zero: exact, description: The ClusterIssuer for certificates that name none. }
      hosted_zone_ids: { type: list<string>, api: hostedZoneIDs, description: The Route 53 zones that it may answer challenges in. }
      nameservers: { type: list<string>, description: The name servers that it checks challenges with. }

  karpenter:
    description: Karpenter, which starts machines for the groups that name it as their `manager`.
    fields:
      enabled: { type: bool, description: Installs it. }

  metrics_server:
    description: The server behind `kubectl top` and pod autoscaling.
    fields:
      enabled: { type: bool, zero: exact, description: Installs it. }
      image: { type: string, zero: exact, description: A replacement for its image. }
      insecure: { type: bool, zero: exact, description: "Skips the check of its certificate, so that cert-manager is not needed." }

  node_problem_detector:
    description: The daemon that reports faults of nodes.
    include: [requests, limits]
    fields:
      enabled: { type: bool, zero: exact, description: Installs it. }
      image: { type: string, zero: exact, description: A replacement for its image. }

  pod_identity_webhook:
    description: The webhook that hands IAM roles to pods.
    include: pod_identity_webhook
    editions: v1_25

  snapshot_controller:
    description: The controller for snapshots of CSI volumes.
    fields:
      enabled: { type: bool, zero: exact, description: Installs it. }
      install_default_class: { type: bool, description: Creates a default snapshot class. }

editions:
  v1_36:
    fields:
      cert_manager:
        fields:
          feature_gates: { type: map<bool>, description: Its features to turn on or off. }
      karpenter:
        include: requests
        fields:
          image: { type: string, description: A replacement for its image. }
          log_level: { type: string, description: "How much it logs, such as `info`." }
          log_encoding: { type: string, description: "`console` or `json`." }
          feature_gates: { type: string, description: "Its features to turn on or off, as `Name=true` joined by commas." }
          memory_limit: { type: quantity, description: The most memory that it may use. }
