description: Settings for the Linux kernel on each node.
include: node_kernel
fields:
  sysctls: { type: map<string>, description: "Kernel parameters, such as `net.core.somaxconn`." }
  transparent_hugepage_enabled:
    description: Which memory gets transparent huge pages.
    values:
      - TRANSPARENT_HUGEPAGE_ENABLED_ALWAYS
      - TRANSPARENT_HUGEPAGE_ENABLED_MADVISE
      - TRANSPARENT_HUGEPAGE_ENABLED_NEVER
      - TRANSPARENT_HUGEPAGE_ENABLED_UNSPECIFIED
    computed: true
    unset_equals: TRANSPARENT_HUGEPAGE_ENABLED_UNSPECIFIED
  transparent_hugepage_defrag:
    description: When memory is compacted to make room for them.
    values:
      - TRANSPARENT_HUGEPAGE_DEFRAG_ALWAYS
      - TRANSPARENT_HUGEPAGE_DEFRAG_DEFER
      - TRANSPARENT_HUGEPAGE_DEFRAG_DEFER_WITH_MADVISE
      - TRANSPARENT_HUGEPAGE_DEFRAG_MADVISE
      - TRANSPARENT_HUGEPAGE_DEFRAG_NEVER
      - TRANSPARENT_HUGEPAGE_DEFRAG_UNSPECIFIED
    unset_equals: TRANSPARENT_HUGEPAGE_DEFRAG_UNSPECIFIED
  hugepages_config:
    description: Huge pages that are set aside at boot.
    api: hugepages
    fields:
      hugepage_size_1g: { type: int, api: hugepageSize1g, zero: omitted, description: How many of 1 GiB. }
      hugepage_size_2m: { type: int, api: hugepageSize2m, zero: omitted, description: How many of 2 MiB. }
  accurate_time_config:
    description: How the clock is kept right.
    fields:
      enable_ptp_kvm_time_sync: { type: bool, description: Takes the time from the host over PTP. }
  swap_config:
    description: Swap space. Give at most one profile.
    fields:
      enabled: { type: bool, description: Turns swap on. }
      boot_disk_profile: { type: swap_size, description: Puts it on the boot disk. }
      ephemeral_local_ssd_profile: { type: swap_size, description: Puts it on the local SSDs that hold ephemeral storage. }
      dedicated_local_ssd_profile:
        description: Puts it on local SSDs of its own.
        fields:
          disk_count: { type: int, zero: omitted, description: How many. }
      encryption_config:
        description: Encryption of what is swapped out.
        fields:
          disabled: { type: bool, description: Turns it off. }
