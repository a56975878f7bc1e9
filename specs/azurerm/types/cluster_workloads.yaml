description: What AKS runs in a cluster for its workloads.
under: properties
fields:
  ai_toolchain_operator_enabled:
    { type: bool, default: false, api: aiToolchainOperatorProfile.enabled, zero: omitted, if_removed: false, description: Runs the operator for AI models. }
  monitor_metrics:
    description: Sends Prometheus metrics to Azure Monitor.
    api: azureMonitorProfile.metrics
    presence: enabled
    zero: exact
    if_unset: { enabled: false }
    fields:
      annotations_allowed: { type: string, min_length: 1, api: kubeStateMetrics.metricAnnotationsAllowList, if_removed: "", description: The annotations that become labels of metrics. }
      labels_allowed: { type: string, min_length: 1, api: kubeStateMetrics.metricLabelsAllowlist, if_removed: "", description: The labels that do. }
  storage_profile:
    description: The storage drivers. Changes made outside Terraform go unseen.
    returned: false
    include: storage_drivers
  workload_autoscaler_profile:
    description: Autoscalers for pods.
    api: workloadAutoScalerProfile
    if_removed: { keda: { enabled: false }, verticalPodAutoscaler: { enabled: false } }
    read_as: { if: count(workload_autoscaler_profile) > 0, value: "{workload_autoscaler_profile}" }
    fields:
      keda_enabled: { type: bool, default: false, api: keda.enabled, zero: omitted, if_removed: false, description: Runs KEDA. }
      vertical_pod_autoscaler_enabled:
        { type: bool, default: false, api: verticalPodAutoscaler.enabled, zero: omitted, if_removed: false, description: Runs the vertical pod autoscaler. }
  web_app_routing:
    description: Runs a managed NGINX for ingresses.
    api: ingressProfile.webAppRouting
    presence: enabled
    zero: exact
    if_removed: { enabled: false }
    fields:
      dns_zone_ids: { type: list<string>, required: true, api: dnsZoneResourceIds, equivalent: case, description: The DNS zones that it keeps records in. }
      default_nginx_controller:
        values: [AnnotationControlled, External, Internal, None]
        description: The kind of controller that it starts with.
        default: AnnotationControlled
        api: nginx.defaultIngressControllerType
      web_app_routing_identity: { type: managed_identity, output: true, api: identity }
  service_mesh_profile:
    type: service_mesh
    if_removed: { mode: Disabled }
    read_as: { if: service_mesh_profile.mode == 'Istio', value: "{service_mesh_profile}" }
