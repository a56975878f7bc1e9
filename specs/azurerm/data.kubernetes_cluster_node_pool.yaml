data_source: kubernetes_cluster_node_pool
description: An existing node pool of an AKS cluster.
from: kubernetes_cluster_node_pool
arguments: name
omit:
  [
    capacity_reservation_group_id, fips_enabled, gpu_instance, host_encryption_enabled, host_group_id, kubelet_config,
    kubelet_disk_type, kubernetes_cluster_id, linux_os_config, node_network_profile, os_sku, pod_subnet_id, scale_down_mode,
    snapshot_id, temporary_name_for_rotation, ultra_ssd_enabled, windows_profile, workload_runtime,
  ]

lifecycle:
  query: { api-version: "2025-10-01" }
  timeouts: { read: 5m }
  read: { use: look_up_pool }

fields:
  id: { type: string, computed: true, in: path, description: Its id in the resource manager. }
  kubernetes_cluster_name: { type: string, required: true, min_length: 1, in: path, description: The cluster's name. }
  resource_group_name: { type: string, required: true, min_length: 1, in: path, description: The cluster's resource group. }
  gpu_driver: { type: string, output: true, api: gpuProfile.driver, description: Whether AKS installs the GPU's driver. }
  zones: { type: list<string>, output: true, api: availabilityZones, description: The zones that it spreads over. }
