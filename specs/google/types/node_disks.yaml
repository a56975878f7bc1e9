description: The part of `node_config` that says what disks each node has.
fields:
  # The API holds the boot disk's size and type twice, and a change to one moves the other.
  disk_size_gb:
    type: int
    description: The boot disk's size in GB, as in `boot_disk`.
    computed: true
    min: 10
    changes_if: changed(boot_disk.size_gb)
  disk_type:
    type: string
    description: The boot disk's type, as in `boot_disk`.
    computed: true
    changes_if: changed(boot_disk.disk_type)
  boot_disk:
    description: The boot disk.
    computed: true
    changes_if: changed(disk_size_gb, disk_type)
    fields:
      size_gb: { type: int, computed: true, min: 10, description: Its size in GB. }
      disk_type: { type: string, computed: true, description: "Its type, such as `pd-balanced`." }
      provisioned_iops: { type: int, computed: true, zero: omitted, description: A Hyperdisk's I/O operations per second. }
      provisioned_throughput: { type: int, computed: true, zero: omitted, description: A Hyperdisk's MiB per second. }
  boot_disk_kms_key: { type: string, immutable: true, description: The Cloud KMS key that encrypts the boot disk. }
  enable_confidential_storage: { type: bool, immutable: true, description: Puts a Hyperdisk in confidential mode. }
  storage_pools: { type: list<string>, description: The Hyperdisk storage pools that boot disks come from. }
  secondary_boot_disks:
    type: list
    description: A further disk with images or data on it already.
    immutable: true
    max_items: 127
    fields:
      disk_image: { type: string, required: true, description: The disk image that it is made from. }
      mode: { type: string, description: "`CONTAINER_IMAGE_CACHE` if it holds container images." }

  local_ssd_count: { type: int, computed: true, immutable: true, min: 0, description: How many SCSI local SSDs to attach. }
  local_ssd_encryption_mode:
    description: How local SSDs are encrypted.
    values: [STANDARD_ENCRYPTION, EPHEMERAL_KEY_ENCRYPTION]
    immutable: true
  local_nvme_ssd_block_config:
    description: NVMe local SSDs as raw block devices.
    immutable: true
    fields:
      local_ssd_count: { type: int, required: true, min: 0, description: How many. }
  ephemeral_storage_local_ssd_config:
    description: Local SSDs that hold pods' ephemeral storage.
    immutable: true
    fields:
      local_ssd_count: { type: int, required: true, min: 0, description: How many. }
      data_cache_count: { type: int, min: 0, description: How many more serve as a cache for persistent disks. }
  ephemeral_storage_config:
    editions: beta
    description: The older form of `ephemeral_storage_local_ssd_config`.
    immutable: true
    fields:
      local_ssd_count: { type: int, required: true, min: 0, description: How many local SSDs hold pods' ephemeral storage. }
