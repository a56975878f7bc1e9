resource: container_node_pool
description: A group of like nodes in a GKE cluster, managed apart from the cluster.
id: projects/{project}/locations/{location}/clusters/{cluster}/nodePools/{name}
import: ["{project}/{location}/{cluster}/{name}", "{location}/{cluster}/{name}"]

lifecycle:
  wait: container_operation
  headers:
    X-Goog-User-Project: { if: provider.user_project_override, value: "{provider.billing_project ?? project}" }
  paths:
    cluster_path: projects/{project}/locations/{location}/clusters/{cluster}
  lock:
    - { key: "{cluster_path}", shared: true }
    - { key: "{id}" }
  # The cluster, or another of its pools, is being changed.
  retry: { status: 400, contains: FAILED_PRECONDITION }
  states: { state: status, ready: RUNNING, error: [RUNNING_WITH_ERROR, ERROR], reason: statusMessage, settle_first: true }
  keep_outside_changes: true
  timeouts: { create: 60m, update: 60m, delete: 60m }

  create: { post: "{collection}", envelope: nodePool }
  read:
    # One list serves all of a cluster's pools.
    - { get: "{collection}", select: nodePools, where: { name: "{name}" }, cache: 5m }
    - hook: instance_groups::of_pool
  update:
    use: pool
    with: { pool_name: "{name}", pool_path: "{id}" }
  delete:
    - use: deletion_policy
    - delete: "{id}"
  sweep:
    list: { get: "{collection}", select: nodePools }
    parent: container_cluster
    inherit: { project: project, location: location, cluster: name }

hooks: { flatten: "instance_groups::fill_pool" }
include: [pool, deletion_policy, unfinished_operation]
fields:
  cluster: { type: string, required: true, immutable: true, in: path, equivalent: link, description: The cluster's name or id. }
  project:
    type: string
    description: The cluster's project. Defaults to the one in the cluster's id, or else the provider's.
    computed: true
    immutable: true
    in: path
    default_from: "{extract(cluster, 'projects/([^/]+)/') ?? provider.project}"
  location:
    type: string
    description: The cluster's region or zone. Defaults to the one in the cluster's id, or else the provider's.
    computed: true
    immutable: true
    in: path
    default_from: "{extract(cluster, '/(?:locations|zones)/([^/]+)/') ?? provider.region ?? provider.zone}"

version: 1
upgrades:
  # The id is worked out again by the next read.
  - { from: 0, fold: { zone: location } }
