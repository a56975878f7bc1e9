description: Settings of Linux nodes. A change rotates the pool.
fields:
  swap_file_size_mb: { type: int, api: swapFileSizeMB, zero: omitted, description: The size of a swap file. }
  sysctl_config: { type: sysctls, api: sysctls, zero: exact }
  transparent_huge_page:
    values: &uses [always, madvise, never]
    description: When transparent huge pages are used.
    computed: true
    api: transparentHugePageEnabled
    conflicts_with: transparent_huge_page_enabled
    reset_if: changed(transparent_huge_page_enabled)
  transparent_huge_page_enabled:
    values: *uses
    description: An older name for `transparent_huge_page`.
    deprecated: Use `transparent_huge_page`.
    computed: true
    reset_if: changed(transparent_huge_page)
  transparent_huge_page_defrag: { values: [always, defer, defer+madvise, madvise, never], description: When memory is compacted to make them. }
