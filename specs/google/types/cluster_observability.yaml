description: The parts of a cluster that report on it.
fields:
  logging_service:
    description: Where logs go.
    values: [logging.googleapis.com, logging.googleapis.com/kubernetes, none]
    computed: true
  logging_config:
    description: What logs are collected.
    computed: true
    fields:
      enable_components:
        type: list<enum>
        description: The components whose logs are.
        values: [SYSTEM_COMPONENTS, APISERVER, CONTROLLER_MANAGER, KCP_CONNECTION, KCP_SSHD, KCP_HPA, SCHEDULER, WORKLOADS]
        required: true
        api: componentConfig.enableComponents
        unordered: true

  monitoring_service:
    description: Where metrics go.
    values: [monitoring.googleapis.com, monitoring.googleapis.com/kubernetes, none]
    computed: true
  monitoring_config:
    description: What metrics are collected.
    computed: true
    fields:
      enable_components:
        type: list<string>
        description: The components whose metrics are, such as `SYSTEM_COMPONENTS` and `APISERVER`.
        computed: true
        api: componentConfig.enableComponents
        unordered: true
      managed_prometheus:
        description: Google's managed Prometheus.
        computed: true
        api: managedPrometheusConfig
        include: switch
        fields:
          auto_monitoring_config:
            description: Finds and scrapes well-known workloads.
            computed: true
            fields:
              scope: { values: [ALL, NONE], required: true, description: Which of them. }
      advanced_datapath_observability_config:
        description: What Dataplane V2 reports.
        computed: true
        fields:
          enable_metrics: { type: bool, required: true, description: Collects metrics of its flows. }
          enable_relay: { type: bool, required: true, description: Runs Hubble Relay. }

  cluster_telemetry:
    editions: beta
    description: Chooses logs and metrics together.
    computed: true
    conflicts_with: [logging_service, monitoring_service]
    fields:
      type: { values: [DISABLED, ENABLED, SYSTEM_ONLY], required: true, description: How much is collected. }
  managed_opentelemetry_config:
    editions: beta
    description: An OpenTelemetry pipeline that GKE runs.
    computed: true
    fields:
      scope:
        description: Which of its parts run.
        values: [SCOPE_UNSPECIFIED, NONE, COLLECTION_AND_INSTRUMENTATION_COMPONENTS]
        unset_equals: SCOPE_UNSPECIFIED
  managed_machine_learning_diagnostics_config:
    editions: beta
    description: Diagnostics for machine learning workloads.
    computed: true
    fields:
      enabled: { type: bool, description: Turns them on. }

  notification_config:
    description: Messages about the cluster.
    computed: true
    if_unset: { pubsub: {} }
    fields:
      pubsub:
        description: Sends them to Pub/Sub.
        required: true
        include: switch
        fields:
          topic: { type: string, description: The topic's full name. }
          filter:
            description: Sends only some.
            fields:
              event_type:
                type: list<enum>
                description: The kinds to send.
                values: [UPGRADE_AVAILABLE_EVENT, UPGRADE_EVENT, SECURITY_BULLETIN_EVENT, UPGRADE_INFO_EVENT]
                required: true

  cost_management_config: { type: switch, computed: true, description: Breaks the bill down by namespace and label. }
  resource_usage_export_config:
    description: Exports what pods request and use to BigQuery.
    if_removed: {}
    fields:
      bigquery_destination:
        description: Where to.
        required: true
        fields:
          dataset_id: { type: string, required: true, description: The dataset. }
      enable_network_egress_metering: { type: bool, default: false, description: Also measures outbound traffic. }
      enable_resource_consumption_metering:
        type: bool
        description: Exports actual use as well as requests.
        default: true
        api: consumptionMeteringConfig.enabled
