description: The add-ons that kOps installs.
under: spec
fields:
  external_dns: external_dns
  kube_dns: { type: kube_dns, api: kubeDNS }
  cluster_autoscaler: cluster_autoscaler
  node_termination_handler: node_termination_handler

  addons:
    type: list
    description: Add-on channels of your own.
    fields:
      manifest: { type: string, required: true, description: The URL of the channel's file. }

  aws_load_balancer_controller:
    description: The controller that makes AWS load balancers for ingresses and services.
    fields:
      enabled: { type: bool, zero: exact, description: Installs it. }
      version: { type: string, zero: exact, description: Its release. }
      enable_shield: { type: bool, description: Lets it turn on Shield Advanced. }
      enable_waf: { type: bool, api: enableWAF, description: Lets it attach WAF Classic rules. }
      enable_wa_fv2: { type: bool, api: enableWAFv2, description: Lets it attach WAFv2 rules. }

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
    fields:
      enabled: { type: bool, description: Installs it. }
      replicas: { type: int, description: How many pods run it. }

  snapshot_controller:
    description: The controller for snapshots of CSI volumes.
    fields:
      enabled: { type: bool, zero: exact, description: Installs it. }
      install_default_class: { type: bool, description: Creates a default snapshot class. }
