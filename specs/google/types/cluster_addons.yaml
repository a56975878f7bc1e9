description: The parts of a cluster that say which optional features it has.
fields:
  addons_config:
    description: Components that GKE runs in the cluster. Removing one's block leaves it as it is.
    computed: true
    fields:
      http_load_balancing: { type: off_switch, computed: true, description: The controller that makes load balancers for Ingresses. }
      horizontal_pod_autoscaling: { type: off_switch, computed: true, description: Scales the number of a workload's pods. }
      network_policy_config:
        type: off_switch
        description: The control plane's part of `network_policy`.
        computed: true
        conflicts_with: root.enable_autopilot
      dns_cache_config:
        type: switch
        description: A DNS cache on each node.
        computed: true
        conflicts_with: root.enable_autopilot
      stateful_ha_config:
        type: switch
        description: Moves stateful pods off a failed node quickly.
        computed: true
        conflicts_with: root.enable_autopilot
      cloudrun_config:
        description: Knative serving.
        computed: true
        api: cloudRunConfig
        include: off_switch
        fields:
          load_balancer_type: { values: [LOAD_BALANCER_TYPE_INTERNAL], description: Keeps its load balancer inside the VPC. }
      istio_config:
        editions: beta
        description: The Istio service mesh.
        computed: true
        include: off_switch
        fields:
          auth: { values: [AUTH_NONE, AUTH_MUTUAL_TLS], unset_equals: AUTH_NONE, description: How its services prove themselves to each other. }
      kalm_config: { editions: beta, type: switch, computed: true, description: The manager of Kubernetes applications' lifecycles. }
      config_connector_config: { type: switch, computed: true, description: Manages Google Cloud resources as Kubernetes objects. }
      gke_backup_agent_config: { type: switch, computed: true, description: The agent of Backup for GKE. }
      pod_snapshot_config: { type: switch, computed: true, description: Saves running pods and restores them. }
      slice_controller_config: { type: switch, computed: true, description: Manages TPU slices. }
      gce_persistent_disk_csi_driver_config: { type: switch, computed: true, description: Volumes on persistent disks. }
      gcp_filestore_csi_driver_config: { type: switch, computed: true, description: Volumes on Filestore. }
      gcs_fuse_csi_driver_config: { type: switch, computed: true, description: Volumes on Cloud Storage buckets. }
      parallelstore_csi_driver_config: { type: switch, computed: true, description: Volumes on Parallelstore. }
      lustre_csi_driver_config:
        description: Volumes on Managed Lustre.
        computed: true
        include: switch
        fields:
          enable_legacy_lustre_port: { type: bool, description: "Uses port 6988, as older instances do." }
          disable_multi_nic: { type: bool, description: Uses only a node's first network interface. }
      ray_operator_config:
        type: list
        description: The operator that runs Ray clusters. Give it once.
        computed: true
        max_items: 3
        send_as: first
        include: switch
        fields:
          ray_cluster_logging_config: { type: switch, computed: true, description: Collects their logs. }
          ray_cluster_monitoring_config: { type: switch, computed: true, description: Collects their metrics. }
    rules:
      - at_least_one_of:
          - http_load_balancing
          - horizontal_pod_autoscaling
          - network_policy_config
          - dns_cache_config
          - stateful_ha_config
          - cloudrun_config
          - config_connector_config
          - gke_backup_agent_config
          - pod_snapshot_config
          - slice_controller_config
          - gce_persistent_disk_csi_driver_config
          - gcp_filestore_csi_driver_config
          - gcs_fuse_csi_driver_config
          - parallelstore_csi_driver_config
          - lustre_csi_driver_config
          - ray_operator_config
        editions: { beta: { at_least_one_of: { add: [istio_config, kalm_config] } } }

  enable_kubernetes_alpha:
    type: bool
    description: Turns on every alpha API. Such a cluster cannot be upgraded, and GKE deletes it after 30 days.
    default: false
    immutable: true
  enable_k8s_beta_apis:
    description: Kubernetes beta APIs to turn on. Taking one away replaces the cluster.
    api: enableK8sBetaApis
    replace_if: count(removed(enable_k8s_beta_apis.enabled_apis)) > 0
    # One that was turned on elsewhere must not replace the cluster.
    read_if: count(removed(enable_k8s_beta_apis.enabled_apis)) > 0
    fields:
      enabled_apis: { type: set<string>, required: true, description: "Each as `group/version/resource`." }
  enable_tpu:
    type: bool
    description: Lets pods use Cloud TPUs that are outside the nodes.
    immutable: true
    editions: { beta: { computed: true, conflicts_with: tpu_config } }
  tpu_config:
    editions: beta
    description: As `enable_tpu`, with a choice of how the TPUs are reached.
    computed: true
    immutable: true
    returned: sometimes
    include: switch
    fields:
      use_service_networking: { type: bool, description: Reaches them through service networking. }
      ipv4_cidr_block: { type: string, output: true, description: Their addresses. }
  tpu_ipv4_cidr_block: { type: string, output: true, description: The addresses of those TPUs. }

  fleet:
    description: The fleet that the cluster joins. It is left alone if the cluster was registered through the fleet's own API.
    if_removed: {}
    ignore_if: not set(project) and not set(membership_type)
    keep_if: old.fleet.pre_registered
    fields:
      project: { type: string, description: The fleet's host project. }
      membership_type: { values: [LIGHTWEIGHT], description: Joins without the fleet's features. }
      membership: { type: string, output: true, changes_if: changed(project), description: The membership's full name. }
      membership_id:
        type: string
        description: Its short name.
        value: "{extract(membership, '/memberships/([^/]+)$')}"
        changes_if: changed(project)
      membership_location:
        type: string
        description: Its location.
        value: "{extract(membership, '/locations/([^/]+)/')}"
        changes_if: changed(project)
      pre_registered: { type: bool, output: true, description: Whether it was registered through the fleet's API. }
  enterprise_config:
    description: The cluster's edition.
    deprecated: GKE no longer has editions. Remove this block.
    computed: true
    fields:
      desired_tier:
        description: The edition to have.
        deprecated: GKE no longer has editions. Remove `enterprise_config`.
        values: [STANDARD, ENTERPRISE]
        computed: true
        unset_equals: CLUSTER_TIER_UNSPECIFIED
      cluster_tier:
        type: string
        description: The edition that it has.
        deprecated: GKE no longer has editions.
        output: true
        changes_if: changed(desired_tier)
