description: The parts of a cluster that scale it and its pods.
fields:
  vertical_pod_autoscaling: { type: switch, computed: true, description: Adjusts pods' requests to what they use. }
  pod_autoscaling:
    description: The horizontal pod autoscaler.
    computed: true
    fields:
      hpa_profile: { values: [NONE, PERFORMANCE], required: true, description: "`PERFORMANCE` reacts sooner." }

  cluster_autoscaling:
    description: The cluster autoscaler, and the pools that it makes by itself.
    computed: true
    api: autoscaling
    fields:
      enabled:
        type: bool
        description: Lets it make and delete pools.
        computed: true
        api: enableNodeAutoprovisioning
        conflicts_with: root.enable_autopilot
      autoscaling_profile:
        description: "`OPTIMIZE_UTILIZATION` removes nodes sooner. Autopilot ignores it."
        values: [BALANCED, OPTIMIZE_UTILIZATION]
        default: BALANCED
        keep_if: root.enable_autopilot
      default_compute_class_enabled:
        type: bool
        description: Scales by the compute class named `default` for pods that ask for none.
        api: defaultComputeClassConfig.enabled
      auto_provisioning_locations:
        type: list<string>
        description: The zones that it may make pools in.
        computed: true
        api: autoprovisioningLocations
      resource_limits:
        type: list
        description: Limits on the whole cluster. `enabled` needs one for `cpu` and one for `memory`.
        computed: true
        conflicts_with: root.enable_autopilot
        fields:
          resource_type: { type: string, required: true, description: "`cpu`, `memory` or a GPU model." }
          minimum: { type: int, description: The least that it keeps. }
          maximum: { type: int, required: true, min: 1, description: The most that it grows to. }
      auto_provisioning_defaults:
        type: provisioned_pool
        computed: true
        api: autoprovisioningNodePoolDefaults
        if_unset: {}
        changes_if: changed(enabled) or (not enabled and changed(root.cluster_autoscaling))
