description: The disks of an instance group's machines.
under: spec
defaults:
  bool: { zero: exact }
fields:
  root_volume_type: { type: string, zero: exact, description: The type of the boot disk. }
  root_volume_size: { type: int, zero: exact, description: Its size in GB. }
  root_volume_iops: { type: int, zero: exact, description: Its I/O operations per second. }
  root_volume_throughput: { type: int, zero: exact, description: Its MB per second. }
  root_volume_optimization: { type: bool, description: Turns on EBS optimisation. }
  root_volume_encryption: { type: bool, description: Encrypts it. }
  root_volume_encryption_key: { type: string, zero: exact, description: The KMS key to encrypt it with. }

  volumes:
    type: list
    description: More disks for each machine.
    fields:
      device: { type: string, required: true, description: "The device that it appears as, such as `/dev/xvdd`." }
      type: { type: string, description: Its type. }
      size: { type: int, description: Its size in GB. }
      iops: { type: int, zero: exact, description: Its I/O operations per second. }
      throughput: { type: int, zero: exact, description: Its MB per second. }
      encrypted: { type: bool, description: Encrypts it. }
      key: { type: string, zero: exact, description: The KMS key to encrypt it with. }
      delete_on_termination: { type: bool, description: "With `false`, it outlives its machine." }

  volume_mounts:
    type: list
    description: Disks to format and mount.
    fields:
      device: { type: string, required: true, description: The device. }
      path: { type: string, required: true, description: Where it is mounted. }
      filesystem: { type: string, description: "The file system, such as `ext4`." }
      format_options: { type: list<string>, description: Options for formatting it. }
      mount_options: { type: list<string>, description: Options for mounting it. }

editions:
  v1_36:
    fields:
      root_volume: { description: The boot disk., api: ., zero: sent, unset_equals: {}, fields: {} }
      root_volume_type: { at: root_volume.type }
      root_volume_size: { at: root_volume.size }
      root_volume_iops: { at: root_volume.iops }
      root_volume_throughput: { at: root_volume.throughput }
      root_volume_optimization: { at: root_volume.optimization }
      root_volume_encryption: { at: root_volume.encryption }
      root_volume_encryption_key: { at: root_volume.encryption_key }
