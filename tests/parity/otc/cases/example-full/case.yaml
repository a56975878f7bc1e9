example: full
environment: { TF_VAR_auth_url: "{auth_url}", TF_VAR_access_key: PARITYAK, TF_VAR_secret_key: parity-sk }

steps:
  - name: create
    objects:
      shop-prod: { eip: 192.0.2.10, spec.extendParam.clusterAZ: multi_az, addons: [coredns, everest] }
      shop-edge: { spec.containerNetwork.mode: eni }
      shop-prod/web: { spec.initialNodeCount: 3, spec.nodeTemplate.extendParam.maxPods: 64 }
      shop-prod/legacy: { spec.initialNodeCount: 0, spec.nodeTemplate.runtime.name: docker }
    state:
      opentelekomcloud_cce_cluster_v3.shop: { certificate_users: null, security_group_node: sg-shop-prod-node }

  - name: update
    change: |
      resource "opentelekomcloud_cce_cluster_v3" "shop" {
        description = "Storefront"
        eip         = "192.0.2.11"
      }
      resource "opentelekomcloud_cce_node_pool_v3" "web" {
        max_node_count = 12
      }
    actions: { opentelekomcloud_cce_cluster_v3.shop: update, opentelekomcloud_cce_node_pool_v3.web: update }
    objects:
      shop-prod: { eip: 192.0.2.11, spec.description: Storefront }
      shop-prod/web: { spec.autoscaling.maxNodeCount: 12 }

  - name: drift
    drift: { shop-prod/web: { spec.nodeTemplate.k8sTags: null }, shop-prod/legacy: null }
    actions: { opentelekomcloud_cce_node_pool_v3.web: update, opentelekomcloud_cce_node_pool_v3.legacy: create }

import:
  opentelekomcloud_cce_cluster_v3.shop:
    - authenticating_proxy
    - labels
    - annotations
    - extend_param
    - multi_az
    - timeouts
    - delete_efs
    - delete_eni
    - delete_evs
    - delete_net
    - delete_obs
    - delete_sfs
    - ignore_certificate_users_data
    - certificate_users
  opentelekomcloud_cce_cluster_v3.edge: [ignore_addons, installed_addons, delete_all_storage, delete_all_network]
  opentelekomcloud_cce_node_pool_v3.web: [timeouts]

deleted_with:
  shop-prod: { delete_efs: "false", delete_eni: "true", delete_evs: try, delete_net: "true", delete_obs: "false", delete_sfs: try }
  shop-edge: { delete_efs: try, delete_evs: try, delete_obs: try, delete_sfs: try, delete_eni: "true", delete_net: "true" }
