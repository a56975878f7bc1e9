steps:
  - name: create
    objects: { old-cluster: { spec.version: v1.25.2-r0 }, old-cluster/old-pool: {} }

  - name: state as upstream writes it
    upstream_state:
      opentelekomcloud_cce_cluster_v3.old:
        (private): { e2bfb730-ecaa-11e6-8f88-34363bc7c4c0: { create: 1800000000000, delete: 1800000000000 } }
        cluster_version: v1.25.2-r0
        authentication_mode: x509
        authenticating_proxy: []
        authenticating_proxy_ca: ""
        description: ""
        eip: ""
        external: ""
        eni_subnet_id: ""
        eni_subnet_cidr: ""
        highway_subnet_id: ""
        billing_mode: 0
        enable_volume_encryption: false
        multi_az: false
        no_addons: false
        ignore_addons: false
        ignore_certificate_clusters_data: false
        ignore_certificate_users_data: false
        delete_all_storage: ""
        labels: {}
        annotations: {}
        extend_param: {}
      opentelekomcloud_cce_node_pool_v3.old:
        (private): { e2bfb730-ecaa-11e6-8f88-34363bc7c4c0: { create: 1800000000000, default: 900000000000 } }
        # The SHA-1 of each script, decoded first if it was base64.
        preinstall: c7c092da49d576f06c1744529d76ea38c38d33f3
        postinstall: 6150dc436c447fbb66e8bc57dab1abdeed0aa6c6
        storage: '{"storageGroups":[{"name":"vgpaas","selectorNames":["cceUse"],"virtualSpaces":[{"name":"runtime","size":"100%"}]}],"storageSelectors":[{"name":"cceUse","storageType":"evs"}]}'
        availability_zone: random
        root_volume: [{ size: 40, volumetype: SSD, kms_id: "", extend_param: "", extend_params: {} }]
        data_volumes: [{ size: 100, volumetype: SSD, kms_id: "", extend_param: "", extend_params: {} }]
        status: ""
        agency_name: ""
        server_group_reference: ""
        docker_lvm_config_override: ""
        docker_base_size: 0
        scale_enable: false
        min_node_count: 0
        max_node_count: 0
        scale_down_cooldown_time: 0
        priority: 0
        k8s_tags: {}
        user_tags: {}
        security_group_ids: []
        taints: []

  - name: update from that state
    change: |
      resource "opentelekomcloud_cce_cluster_v3" "old" {
        description = "Taken over"
      }
      resource "opentelekomcloud_cce_node_pool_v3" "old" {
        initial_node_count = 2
      }
    actions: { opentelekomcloud_cce_cluster_v3.old: update, opentelekomcloud_cce_node_pool_v3.old: update }
    objects: { old-cluster: { spec.description: Taken over }, old-cluster/old-pool: { spec.initialNodeCount: 2 } }

  - name: drift
    drift: { old-cluster/old-pool: { metadata.name: renamed-by-hand } }
    actions: { opentelekomcloud_cce_node_pool_v3.old: update }
