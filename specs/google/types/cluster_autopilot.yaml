description: The parts of a cluster that are about Autopilot.
fields:
  enable_autopilot:
    type: bool
    description: Leaves the nodes, and many other settings, to GKE.
    immutable: true
    api: autopilot.enabled
  allow_net_admin:
    type: bool
    description: Lets Autopilot's pods have the `NET_ADMIN` capability.
    computed: true
    default_from: { if: old.allow_net_admin, value: false }
    api: autopilot.workloadPolicyConfig.allowNetAdmin
    unset_is_zero: false
    zero: omitted
    if_removed: false
  autopilot_privileged_admission:
    type: list<string>
    description: The `gke://` and `gs://` paths of allowlists for privileged workloads. `[""]` allows none. Empty or removed, it allows GKE's partners.
    computed: true
    reset_if: set(old.autopilot_privileged_admission) and old.autopilot_privileged_admission != ['gke://*']
    zero: omitted
    unset_equals: ["gke://*"]
    if_removed: ["gke://*"]
    pattern: ^((?:gke|gs)://.+)?$
    api: autopilot.privilegedAdmissionConfig.allowlistPaths
  autopilot_cluster_policy_config:
    description: Autopilot's restrictions, for the whole cluster.
    computed: true
    unset_is_zero: false
    api: autopilot.clusterPolicyConfig
    fields:
      no_standard_node_pools: { type: bool, description: Refuses pools that Autopilot does not manage. }
      no_system_impersonation: { type: bool, description: Refuses acting as a system user. }
      no_system_mutation: { type: bool, description: Refuses changes to what GKE manages. }
      no_unsafe_webhooks: { type: bool, description: Refuses webhooks that could intercept the system's requests. }
