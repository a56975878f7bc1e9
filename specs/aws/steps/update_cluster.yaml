description: Changes a cluster. EKS takes one kind of change in a request, and this is the order of hashicorp/aws.
steps:
  - fields: encryption_config
    if: set(old.encryption_config)
    fail: EKS cannot change the encryption of a cluster that has it. Put the old key back, or replace the cluster.

  - fields: version
    post: "{cluster}/updates"
    body: { version: "{version}", force: "{force_update_version}", clientRequestToken: "{uuid()}" }
    wait: cluster_update
  - &configure
    fields: access_config.authentication_mode
    post: "{cluster}/update-config"
    send: fields
    body: { clientRequestToken: "{uuid()}" }
    wait: cluster_update
  - <<: *configure
    fields: [compute_config, kubernetes_network_config, storage_config]
    send: none
    body:
      computeConfig: "{compute_config}"
      kubernetesNetworkConfig: "{kubernetes_network_config}"
      storageConfig: "{storage_config}"
      clientRequestToken: "{uuid()}"
  - { <<: *configure, fields: control_plane_scaling_config }
  - { <<: *configure, fields: deletion_protection }
  - { <<: *configure, fields: encryption_config, post: "{cluster}/encryption-config/associate" }
  - <<: *configure
    fields: enabled_cluster_log_types
    send: none
    body: { logging: "{api.logging}", clientRequestToken: "{uuid()}" }
  # Only an empty list removes networks.
  - <<: *configure
    fields: remote_network_config
    send: none
    body:
      remoteNetworkConfig:
        remoteNodeNetworks: "{api.remoteNetworkConfig.remoteNodeNetworks ?? []}"
        remotePodNetworks: "{api.remoteNetworkConfig.remotePodNetworks ?? []}"
      clientRequestToken: "{uuid()}"
  - { <<: *configure, fields: upgrade_policy }
  - <<: *configure
    fields: [vpc_config.endpoint_private_access, vpc_config.endpoint_public_access, vpc_config.public_access_cidrs]
    clear: omit
  - { <<: *configure, fields: vpc_config.subnet_ids }
  - { <<: *configure, fields: vpc_config.security_group_ids }
  - { <<: *configure, fields: zonal_shift_config }
