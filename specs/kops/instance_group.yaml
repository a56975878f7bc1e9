resource: instance_group
description: >-
  The manifest of a group of like machines. Nothing changes in the cloud until a `kops_cluster_updater` runs, but
  destroying it deletes the group's machines, without draining them.
id: "{cluster_name}/{name}"
version: 2
constants: { kind: InstanceGroup }

lifecycle:
  paths: { file: "{cluster_name}/instancegroup/{name}" }
  # Groups that are deleted together must agree on which is the last of the control plane.
  lock: "{cluster_name}"
  timeouts: { delete: 2h }
  before_create:
    - { get: "{cluster_name}/config", ignore: 404, into: cluster }
    - { if: not set(reply.kind), fail: "The state store has no cluster {cluster_name}. Create its kops_cluster first." }
    - { if: not set(image), hook: image::pin }
    - { hook: manifest::now, into: now }
  create: { post: "{file}", send: object, body: { metadata.creationTimestamp: "{saved.now}" } }
  read:
    - get: "{file}"
    - use: check_name
  update: { put: "{file}", send: merged, counters: { metadata.generation: spec } }
  delete:
    - { if: not provider.delete_state_only, use: delete_machines }
    - delete: "{file}"

include: [manifest, group_machines, group_pricing, group_network, group_disks, machine_settings]
fields:
  cluster_name: { type: string, required: true, immutable: true, in: path, description: The cluster that it belongs to. }
  name:
    type: string
    description: The group's name.
    required: true
    immutable: true
    api: metadata.name
    pattern: ^[a-zA-Z0-9][a-zA-Z0-9._-]*$
  labels:
    type: map<string>
    description: Labels on the manifest. For labels on nodes, see `node_labels`.
    api: metadata.labels
    server_entries: kops.k8s.io/cluster

  hooks:
    type: list
    description: Units to run as machines start, besides the cluster's.
    api: spec.hooks
    include: systemd_unit
    fields:
      # kOps reads a group's `disabled` as `enabled`, without negating it as it does a cluster's.
      enabled: { type: bool, api: disabled, zero: exact, description: "With `false`, kOps 1.25 turns the unit off." }

rules:
  - if: not creating() and not set(image)
    warning: >-
      The group has no `image`, so each update takes the channel's latest, and replaces every machine when that has moved
      on. Set it to the image that the machines run.

hooks: { expand: group::keep_cluster_label, plan: group::keep_merged_kubelet }

editions:
  v1_36:
    fields:
      hooks:
        fields:
          enabled: { description: "With `false`, kOps turns the unit off." }
    version: 3
    upgrades:
      - from: 2
        move:
          root_volume_type: root_volume.type
          root_volume_size: root_volume.size
          root_volume_iops: root_volume.iops
          root_volume_throughput: root_volume.throughput
          root_volume_optimization: root_volume.optimization
          root_volume_encryption: root_volume.encryption
          root_volume_encryption_key: root_volume.encryption_key
