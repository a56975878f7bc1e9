resource: cluster_updater
description: >-
  Makes the cloud match a cluster's manifests, by running `kops` to update it, validate it and replace its outdated
  machines. It does so when created and whenever an argument changes. Destroying it leaves the cluster as it is.
id: "{cluster_name}"

lifecycle:
  timeouts: { default: 168h }
  create: { use: update_cluster }
  update: { fields: [cluster_name, keepers, apply, validate, rolling_update, provider_version], use: update_cluster }
  delete: { stop: true }

fields:
  cluster_name: { type: string, required: true, in: path, description: The cluster to update. }
  keepers:
    type: map<string>
    description: Values whose change starts an update, normally the `revision` of the cluster and of each of its groups.
    in: path
  revision: { type: int, role: revision, description: "1 at first, and one more with each change of an argument." }
  provider_version: { type: string, role: provider_version, description: The provider's version. A new one starts an update. }

  apply:
    description: The first step, `kops update cluster`.
    in: path
    fields:
      skip: { type: bool, description: Leaves this step out. }
      allow_kops_downgrade: { type: bool, description: Goes ahead although a newer kOps last updated the cluster. }
      lifecycle_overrides:
        type: map<enum>
        description: How to treat kinds of task, such as `InternetGateway`.
        values: [Sync, Ignore, WarnIfInsufficientAccess, ExistsAndValidates, ExistsAndWarnIfChanges]
        key_pattern: ^\w+$

  validate:
    description: The second step, `kops validate cluster`, which waits until the cluster is healthy.
    in: path
    fields:
      skip: { type: bool, description: Leaves this step out. }
      timeout: { type: duration, description: How long to wait. Defaults to `15m`. }
      poll_interval: { type: duration, description: The pause between checks. Defaults to kOps's `10s`. }

  rolling_update:
    description: The third step, `kops rolling-update cluster`, which replaces outdated machines.
    in: path
    fields:
      skip: { type: bool, description: Leaves this step out. }
      force: { type: bool, description: Replaces machines that are up to date too. }
      cloud_only: { type: bool, description: Replaces them without draining or validating. }
      master_interval: { type: duration, description: The pause after each control-plane machine. Defaults to `15s`. }
      node_interval: { type: duration, description: The pause after each worker. Defaults to `15s`. }
      bastion_interval: { type: duration, description: The pause after each bastion. Defaults to `15s`. }
      post_drain_delay: { type: duration, description: The pause after draining a node. Defaults to `5s`. }
      validation_timeout: { type: duration, description: How long the cluster may take to recover each time. Defaults to `15m`. }
      validate_count: { type: int, min: 0, description: How many checks in a row must pass. Defaults to 2. }
      fail_on_drain_error: { type: bool, description: Stops when a node cannot be drained. }
      fail_on_validate: { type: bool, description: Stops when the cluster does not recover. }

editions:
  v1_36:
    lifecycle:
      update: { fields: { add: admin_lifetime } }
    fields:
      admin_lifetime:
        type: duration
        description: How long the administrator's credentials last that `kops` works with. Defaults to `18h`.
        in: path
      rolling_update:
        fields:
          drain_timeout: { type: duration, description: How long a node may take to drain. Defaults to `15m`. }
          exclude_instance_groups: { type: list<string>, description: Groups whose machines are left as they are. }
