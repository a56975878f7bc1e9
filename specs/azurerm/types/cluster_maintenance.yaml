description: When and how a cluster is upgraded.
x-time: &time { type: string, required: true, format: timestamp, equivalent: timestamp }
fields:
  automatic_upgrade_channel:
    values: [patch, rapid, stable, node-image]
    description: The upgrades that AKS makes by itself.
    api: properties.autoUpgradeProfile.upgradeChannel
    if_unset: none
    read_as: { if: reply.properties.autoUpgradeProfile.upgradeChannel != 'none', value: "{automatic_upgrade_channel}" }
  node_os_upgrade_channel:
    values: [NodeImage, None, SecurityPatch, Unmanaged]
    description: How the nodes' operating system gets its updates.
    default: NodeImage
    api: properties.autoUpgradeProfile.nodeOSUpgradeChannel
  upgrade_override:
    description: Lets upgrades pass AKS's checks for a time. Once written, the block must stay.
    api: properties.upgradeSettings.overrideSettings
    zero: exact
    fields:
      force_upgrade_enabled: { type: bool, required: true, api: forceUpgrade, description: Upgrades although removed APIs are in use. }
      effective_until: { <<: *time, required: false, api: until, description: When that ends. }

  maintenance_window:
    description: When AKS may roll out its own releases.
    api: default_window.properties
    rules: { at_least_one_of: [allowed, not_allowed] }
    fields:
      allowed:
        type: set
        description: The hours of the week.
        api: timeInWeek
        zero: always
        fields:
          day: { values: [Sunday, Monday, Tuesday, Wednesday, Thursday, Friday, Saturday], required: true, description: A day. }
          hours: { type: set<int>, required: true, min_items: 1, min: 0, max: 23, api: hourSlots, description: Its hours in UTC. }
      not_allowed:
        type: set
        description: Times to leave out.
        api: notAllowedTime
        zero: always
        fields:
          start: { <<: *time, description: When it starts. }
          end: { <<: *time, description: When it ends. }
  maintenance_window_auto_upgrade:
    { type: schedule, api: upgrade_window.properties.maintenanceWindow, description: When `automatic_upgrade_channel` may act. }
  maintenance_window_node_os:
    { type: schedule, api: node_os_window.properties.maintenanceWindow, description: When `node_os_upgrade_channel` may act. }

rules:
  - if: automatic_upgrade_channel == 'node-image' and node_os_upgrade_channel != 'NodeImage' and changed(node_os_upgrade_channel)
    error: "`node_os_upgrade_channel` must be set to `NodeImage` if `automatic_upgrade_channel` is `node-image`."
