description: Updates the `node_config` of the pool `{pool_name}` in the cluster at `{cluster_path}`.
steps:
  - { fields: logging_variant, put: "{pool_path}" }
  - { fields: containerd_config, put: "{pool_path}" }
  # Of the boot disk's two sizes and two types, only those that changed are sent.
  - fields:
      - machine_type
      - storage_pools
      - disk_size_gb
      - disk_type
      - boot_disk.size_gb
      - boot_disk.disk_type
      - boot_disk.provisioned_iops
      - boot_disk.provisioned_throughput
    put: "{pool_path}"
    send: changed
    body:
      machineType: "{machine_type}"
      storagePools: "{storage_pools}"
      bootDisk.provisionedIops: "{boot_disk.provisioned_iops ?? old.boot_disk.provisioned_iops}"
      bootDisk.provisionedThroughput: "{boot_disk.provisioned_throughput ?? old.boot_disk.provisioned_throughput}"
  - { fields: confidential_nodes, put: "{pool_path}", body: { confidentialNodes: "{confidential_nodes}" } }
  - { fields: taint, put: "{pool_path}", body: { taints.taints: "{taint ?? []}" } }
  - { fields: tags, put: "{pool_path}", body: { tags.tags: "{tags ?? []}" } }
  - { fields: resource_manager_tags, put: "{pool_path}" }
  - { fields: resource_labels, put: "{pool_path}", body: { resourceLabels.labels: "{resource_labels}" } }
  - { fields: labels, put: "{pool_path}", body: { labels.labels: "{labels}" } }
  - fields: image_type
    put: "{cluster_path}"
    body: { update: { desiredNodePoolId: "{pool_name}", desiredImageType: "{image_type}" } }
  - { fields: workload_metadata_config, put: "{pool_path}" }
  - { fields: gcfs_config, put: "{pool_path}" }
  - { fields: gvnic, put: "{pool_path}" }
  - { fields: kubelet_config, put: "{pool_path}" }
  - { fields: linux_node_config, put: "{pool_path}" }
  - { fields: windows_node_config, put: "{pool_path}" }
  - { fields: fast_socket, put: "{pool_path}" }
