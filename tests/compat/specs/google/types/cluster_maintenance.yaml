description: The parts of a cluster that say which version it runs, and when that changes.
fields:
  min_master_version:
    type: string
    description: >-
      The oldest version that the control plane may run: a full version, the start of one such as `1.33`, or `latest`.
      GKE may upgrade past it. `latest` counts at create, and when it takes the place of another value.
    api: initialClusterVersion
    returned: false
    zero: omitted
    default_from: { if: set(old.min_master_version), value: "" }
  master_version:
    type: string
    description: The version that the control plane runs.
    output: true
    api: currentMasterVersion
    changes_if: >-
      changed(min_master_version)
      and (newer(min_master_version, old.master_version) or (min_master_version == 'latest' and set(old.min_master_version)))
  release_channel:
    description: How soon the cluster gets new versions. Removing the block leaves it as it is.
    computed: true
    if_missing: {}
    fields:
      channel:
        description: The channel, or `UNSPECIFIED` for none.
        values: [UNSPECIFIED, RAPID, REGULAR, STABLE, EXTENDED]
        required: true
        if_missing: UNSPECIFIED
  gke_auto_upgrade_config:
    description: How soon it gets patches.
    computed: true
    fields:
      patch_mode: { type: string, required: true, description: "`ACCELERATED` takes each as soon as the channel has it." }

  maintenance_policy:
    description: When GKE may upgrade the cluster.
    fields:
      daily_maintenance_window:
        description: Four hours of every day.
        api: window.dailyMaintenanceWindow
        fields:
          start_time: { type: string, required: true, format: time_of_day, equivalent: time_of_day, description: "When they start, as `HH:MM` in UTC." }
          duration: { type: string, output: true, description: "How long the window is, in ISO 8601." }
      recurring_window:
        description: A window that repeats by a rule.
        api: window.recurringWindow
        fields:
          start_time: { type: string, required: true, format: timestamp, equivalent: timestamp, api: window.startTime, description: When the first one opens. }
          end_time: { type: string, required: true, format: timestamp, equivalent: timestamp, api: window.endTime, description: When it closes. }
          recurrence:
            type: string
            description: An RFC 5545 rule, such as `FREQ=WEEKLY;BYDAY=SA,SU`.
            required: true
            hooks: { equivalent: "spelling::same_recurrence" }
      maintenance_exclusion:
        type: set
        description: A time without upgrades.
        max_items: 20
        api: window.maintenanceExclusions
        keyed_by: exclusion_name
        fields:
          exclusion_name: { type: string, required: true, description: A name for it. }
          start_time: { type: string, required: true, format: timestamp, description: When it starts. }
          end_time: { type: string, format: timestamp, description: "When it ends, unless `end_time_behavior` says." }
          exclusion_options:
            description: What it holds back, and for how long.
            api: maintenanceExclusionOptions
            fields:
              scope:
                description: The upgrades that it holds back.
                values: [NO_UPGRADES, NO_MINOR_UPGRADES, NO_MINOR_OR_NODE_UPGRADES]
                required: true
                if_missing: NO_UPGRADES
              end_time_behavior: { values: [UNTIL_END_OF_SUPPORT], description: Ends it when the minor version's support does. }
      disruption_budget:
        description: The least time between upgrades of the control plane.
        fields:
          minor_version_disruption_interval: { type: string, description: "Between minor upgrades, such as `2592000s`." }
          patch_version_disruption_interval: { type: string, description: Between patches. }
          last_disruption_time: { type: string, output: true, description: When it was last upgraded. }
          last_minor_version_disruption_time: { type: string, output: true, description: When it last had a minor upgrade. }
    rules:
      - exactly_one_of: [daily_maintenance_window, recurring_window]

rules:
  - if: not set(maintenance_policy) and set(old.maintenance_policy.maintenance_exclusion)
    warning: >-
      Removing maintenance_policy leaves its exclusions in force. To end them, first apply the block without its
      maintenance_exclusion blocks.
