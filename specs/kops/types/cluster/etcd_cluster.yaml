description: One etcd cluster on the control plane.
include: requests
defaults:
  int: { zero: exact }
fields:
  name: { type: string, required: true, description: "`main`, `events` or `cilium`." }
  version: { type: string, description: The etcd release. }
  image: { type: string, description: A replacement for the etcd image. }
  provider: { type: string, description: What runs it; `Manager` is etcd-manager. }
  heartbeat_interval: { type: duration, description: The pause between the leader's heartbeats. }
  leader_election_timeout: { type: duration, description: How long members go without a heartbeat before they call an election. }

  member:
    type: list
    description: Its members, one for each control-plane group.
    required: true
    api: etcdMembers
    key: name
    min_items: 1
    fields:
      name: { type: string, required: true, description: "A short name, often the zone's letter." }
      instance_group: { type: string, zero: exact, description: The group whose machine runs it. }
      volume_type: { type: string, zero: exact, description: The type of its disk. }
      volume_size: { type: int, description: The disk's size in GB. }
      volume_iops: { type: int, description: The disk's I/O operations per second. }
      volume_throughput: { type: int, description: The disk's MB per second. }
      encrypted_volume: { type: bool, zero: exact, description: Encrypts the disk. }
      kms_key_id: { type: string, zero: exact, description: The KMS key to encrypt it with. }

  backups:
    description: Where its snapshots go.
    fields:
      backup_store: { type: string, description: The URL of the folder. }
      image: { type: string, description: A replacement for the backup tool's image. }

  manager:
    description: Settings for etcd-manager.
    fields:
      image: { type: string, description: A replacement for its image. }
      log_level: { type: int, description: How much it logs. }
      backup_interval: { type: duration, description: The time between snapshots. }
      discovery_poll_interval: { type: duration, description: How often it looks for its peers. }
      env: { type: list<env_var>, description: Its environment variables. }

editions:
  v1_36:
    fields:
      manager:
        # terraform-kops/kops stores this for every etcd cluster.
        unset_equals: { backup_retention_days: 90 }
        fields:
          backup_retention_days: { type: int, unset_equals: 90, description: How long snapshots are kept. Defaults to 90. }
          listen_metrics_ur_ls: { type: list<string>, api: listenMetricsURLs, description: Where etcd serves its metrics and health. }
          listen_client_httpur_ls: { type: list<string>, api: listenClientHTTPURLs, description: Where it serves plain HTTP clients. }
