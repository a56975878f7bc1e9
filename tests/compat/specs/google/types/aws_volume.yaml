description: An EBS volume on each instance.
fields:
  size_gib: { type: int, computed: true, description: Its size in GiB. }
  volume_type: { type: string, computed: true, equivalent: case, send_as: upper_case, description: "`GP2` or `GP3`." }
  iops:
    type: int
    description: The I/O operations per second of a `GP3` volume.
    computed: true
    changes_if: changed(volume_type)
  throughput:
    type: int
    description: The MiB per second of a `GP3` volume.
    computed: true
    changes_if: changed(volume_type)
  kms_key_arn: { type: string, description: The KMS key that encrypts it. Unset means the region's default key. }
