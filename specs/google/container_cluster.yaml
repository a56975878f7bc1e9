resource: container_cluster
description: A Kubernetes cluster in Google Kubernetes Engine, Standard or Autopilot.
id: projects/{project}/locations/{location}/clusters/{name}
import: ["{project}/{location}/{name}", "{location}/{name}"]

lifecycle:
  wait: container_operation
  headers:
    X-Goog-User-Project: { if: provider.user_project_override, value: "{provider.billing_project ?? project}" }
  paths:
    cluster_path: "{id}"
  lock: "{id}"
  states: { state: status, ready: RUNNING, error: [DEGRADED, ERROR], reason: statusMessage, settle_first: true }
  keep_outside_changes: true
  timeouts: { create: 90m, read: 90m, update: 90m, delete: 90m }

  create:
    post: "{collection}"
    send: object
    envelope: cluster
    # steps/cluster_after_create.yaml sets these.
    omit:
      - addonsConfig.gcePersistentDiskCsiDriverConfig
      - ipAllocationPolicy.additionalIpRangesConfigs
      - ipAllocationPolicy.additionalPodRangesConfig
      - nodePoolAutoConfig.linuxNodeConfig.cgroupMode
    body: { cluster.ipAllocationPolicy.useRoutes: "{networking_mode == 'ROUTES'}" }
  after_create:
    - { if: remove_default_node_pool, delete: "{id}/nodePools/default-pool" }
    - use: cluster_after_create
  read:
    - get: "{id}"
    - hook: instance_groups::of_cluster
  # GKE takes one change in each request.
  update:
    - use: cluster_network
    - use: cluster_features
    - use: cluster_nodes
    - use: cluster_operations
  delete:
    - use: deletion_policy
    - if: deletion_protection
      fail: Cannot destroy the cluster because deletion_protection is true. Set it to false and apply that first.
    # GKE may refuse for a moment after the last pool has gone, in words of its own.
    - { delete: "{id}", retry_for: 30s }
  sweep:
    list: { get: "projects/{project}/locations/-/clusters", select: clusters }

hooks: { expand: "cluster::expand", flatten: "cluster::flatten", plan: "cluster::leave_to_autopilot" }
include:
  - cluster_addons
  - cluster_autopilot
  - cluster_autoscaling
  - cluster_endpoints
  - cluster_labels
  - cluster_maintenance
  - cluster_network
  - cluster_nodes
  - cluster_observability
  - cluster_security
  - deletion_policy
  - unfinished_operation
fields:
  name:
    type: string
    description: The cluster's name.
    required: true
    immutable: true
    max_length: 40
    pattern: ^[a-z]([a-z0-9-]*[a-z0-9])?$
  project:
    type: string
    description: The Google Cloud project. Defaults to the provider's.
    computed: true
    immutable: true
    in: path
    default_from: "{provider.project}"
  location:
    type: string
    description: A region, or a zone for a cluster with one control plane. Defaults to the provider's region, or else its zone.
    computed: true
    immutable: true
    api: { read: location }
    default_from: "{provider.region ?? provider.zone}"
  description: { type: string, immutable: true, description: A note for people about the cluster. }
  deletion_protection:
    type: bool
    description: Makes destroying or replacing the cluster fail, until false has been applied. Only Terraform heeds it.
    default: true
    in: local
  self_link: { type: string, output: true, description: The cluster's URL. }

version: 2
upgrades:
  - { from: 0, retype: additional_zones }
  - from: 1
    fold: { zone: location, region: location, additional_zones: node_locations }
    default: { deletion_protection: true }
