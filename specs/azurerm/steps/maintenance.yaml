description: Brings a cluster's three maintenance windows in line. Each is an object of its own.
steps:
  - if: changed(maintenance_window) and set(maintenance_window)
    put: "{+id}/maintenanceConfigurations/default"
    body: { properties: "{maintenance_window}" }
    wait: none
  - if: changed(maintenance_window) and not set(maintenance_window)
    delete: "{+id}/maintenanceConfigurations/default"
    wait: none
  - if: changed(maintenance_window_auto_upgrade)
    use: schedule
    within: maintenance_window_auto_upgrade
    with: { window: "{+root.id}/maintenanceConfigurations/aksManagedAutoUpgradeSchedule" }
  - if: changed(maintenance_window_node_os)
    use: schedule
    within: maintenance_window_node_os
    with: { window: "{+root.id}/maintenanceConfigurations/aksManagedNodeOSUpgradeSchedule" }
