description: Updates a cluster's maintenance, labels and reporting.
steps:
  - fields: maintenance_policy
    if: set(maintenance_policy)
    post: "{id}:setMaintenancePolicy"
    etag: maintenancePolicy.resourceVersion
  # The exclusions outlive the block, as they do under hashicorp/google.
  - fields: maintenance_policy
    if: not set(maintenance_policy)
    post: "{id}:setMaintenancePolicy"
    body:
      maintenancePolicy:
        resourceVersion: "{live.maintenancePolicy.resourceVersion}"
        window.maintenanceExclusions: "{live.maintenancePolicy.window.maintenanceExclusions}"
  - fields: effective_labels
    if: live.labelFingerprint != old.label_fingerprint
    fail: The cluster's labels have changed since the plan, and setting them would undo that. Plan and apply again.
  # Each try reads the fingerprint anew, since one whose reply was lost has spent it.
  - fields: effective_labels
    post: "{id}:setResourceLabels"
    etag: labelFingerprint
    body: { resourceLabels: "{effective_labels}" }

  - fields: [logging_service, monitoring_service]
    put: "{id}"
    body: { update: { desiredLoggingService: "{logging_service}", desiredMonitoringService: "{monitoring_service}" } }
  - { fields: logging_config, put: "{id}", body: { update.desiredLoggingConfig: "{logging_config}" } }
  - { fields: monitoring_config, put: "{id}", body: { update.desiredMonitoringConfig: "{monitoring_config}" } }
  - { editions: beta, fields: cluster_telemetry, put: "{id}", body: { update.desiredClusterTelemetry: "{cluster_telemetry}" } }
  - editions: beta
    fields: managed_opentelemetry_config
    put: "{id}"
    body: { update.desiredManagedOpentelemetryConfig: "{managed_opentelemetry_config}" }
  - editions: beta
    fields: managed_machine_learning_diagnostics_config
    put: "{id}"
    body: { update.desiredManagedMachineLearningDiagnosticsConfig: "{managed_machine_learning_diagnostics_config}" }
  - { fields: notification_config, put: "{id}", body: { update.desiredNotificationConfig: "{notification_config}" } }
  - { fields: cost_management_config, put: "{id}", body: { update.desiredCostManagementConfig: "{cost_management_config}" } }
  - fields: resource_usage_export_config
    put: "{id}"
    body: { update.desiredResourceUsageExportConfig: "{resource_usage_export_config}" }
