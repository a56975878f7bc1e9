description: Sets what GKE takes only once a cluster exists.
steps:
  - if: >-
      set(addons_config.gce_persistent_disk_csi_driver_config)
      and addons_config.gce_persistent_disk_csi_driver_config.enabled != (live.addonsConfig.gcePersistentDiskCsiDriverConfig.enabled ?? false)
    put: "{id}"
    body: { update.desiredAddonsConfig.gcePersistentDiskCsiDriverConfig: "{addons_config.gce_persistent_disk_csi_driver_config}" }
  - if: set(ip_allocation_policy.additional_ip_ranges_config)
    put: "{id}"
    body: { update.desiredAdditionalIpRangesConfig.additionalIpRangesConfigs: "{ip_allocation_policy.additional_ip_ranges_config}" }
  - if: set(ip_allocation_policy.additional_pod_ranges_config)
    put: "{id}"
    body: { update.additionalPodRangesConfig: "{ip_allocation_policy.additional_pod_ranges_config}" }
  - if: set(node_pool_auto_config.linux_node_config)
    put: "{id}"
    body: { update.desiredNodePoolAutoConfigLinuxNodeConfig: "{node_pool_auto_config.linux_node_config}" }
