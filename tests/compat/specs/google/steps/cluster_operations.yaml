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
  # The fingerprint is the plan's, so that labels which others added since are not overwritten.
  - fields: effective_labels
    post: "{id}:setResourceLabels"
    body: { resourceLabels: "{effective_labels}", labelFingerprint: "{old.label_fingerprint}" }

  - fields: [logging_service, monitoring_service]
    put: "{id}"
    body: { update: { desiredLoggingService: "{logging_service}", desiredMonitoringService: "{monitoring_service}" } }
  - { fields: logging_config, put: "{id}", body: { update.desiredLoggingConfig: "{logging_config}" } }
  - { fields: monitoring_config, put: "{id}", body: { update.desiredMonitoringConfig: "{monitoring_config}" } }
  - { fields: notification_config, put: "{id}", body: { update.desiredNotificationConfig: "{notification_config}" } }
  - { fields: cost_management_config, put: "{id}", body: { update.desiredCostManagementConfig: "{cost_management_config}" } }
  - fields: resource_usage_export_config
    put: "{id}"
    body: { update.desiredResourceUsageExportConfig: "{resource_usage_export_config}" }
