description: Updates the default pool, which is one of `{pools}`.
steps:
  - if: auto_scaling_enabled and changed(node_count) and name == old.name
    fail: You cannot change `node_count` when `auto_scaling_enabled` is set. Leave it out, or put it in `ignore_changes`.
  - { hook: rotation::begin_for_default_pool, into: rotation }
  - if: >-
      changed(name, fips_enabled, host_encryption_enabled, kubelet_config, kubelet_disk_type, linux_os_config, max_pods,
      node_public_ip_enabled, only_critical_addons_enabled, os_disk_size_gb, os_disk_type, pod_subnet_id, snapshot_id,
      ultra_ssd_enabled, vm_size, vnet_subnet_id, zones)
      or (changed(os_sku) and not (matches(os_sku, '^(Ubuntu|AzureLinux)') and matches(old.os_sku, '^(Ubuntu|AzureLinux)')))
    use: rotate_default_pool
  - { if: not set(saved.remade), put: "{pools}/{name}", send: object, envelope: properties, omit: name }
  - { if: saved.rotation.is_unfinished == true, use: remove_pool, with: { pool: "{pools}/{saved.rotation.stand_in}" } }
