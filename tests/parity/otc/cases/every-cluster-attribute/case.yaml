steps:
  - name: create
    objects:
      main:
        region: eu-de
        eip: 192.0.2.10
        addons: [coredns, everest]
        metadata: { name: main, labels: { stage: prod }, annotations: { owner: shop } }
        spec:
          type: VirtualMachine
          flavor: cce.s2.large
          version: v1.27.2-r0
          description: The first description
          billingMode: 0
          hostNetwork:
            vpc: 3f1c2a90-0000-4000-8000-000000000001
            subnet: 3f1c2a90-0000-4000-8000-000000000002
            SecurityGroup: sg-own
          containerNetwork: { mode: vpc-router, cidr: 172.20.0.0/16 }
          kubernetesSvcIpRange: 10.250.0.0/16
          kubeProxyMode: ipvs
          enableMasterVolumeEncryption: true
          authentication:
            mode: authenticating_proxy
            # Each is encoded once, also the certificate that came encoded.
            authenticatingProxy: { ca: ZHVtbXkgQ0E=, cert: ZHVtbXkgY2VydGlmaWNhdGU=, privateKey: ZHVtbXkga2V5 }
          extendParam: { alpha.cce/fixPoolMask: "25", clusterAZ: multi_az, clusterExternalIP: 192.0.2.10 }
      turbo:
        addons: []
        spec.containerNetwork: { mode: eni }
        spec.eniNetwork: { eniSubnetId: 3f1c2a90-0000-4000-8000-000000000005, eniSubnetCIDR: 192.168.64.0/20 }
        spec.authentication: { mode: rbac }
        spec.extendParam: {}
      metal:
        addons: [coredns, everest]
        spec.type: BareMetal
        spec.billingMode: 1
        spec.hostNetwork.highwaySubnet: 3f1c2a90-0000-4000-8000-000000000007
        spec.containerNetwork.mode: underlay_ipvlan
        spec.authentication: { mode: x509, authenticatingProxy: { ca: ZHVtbXkgQ0E= } }
    state:
      opentelekomcloud_cce_cluster_v3.main:
        status: Available
        internal: https://192.168.0.61:5443
        external: https://192.0.2.10:5443
        external_otc: https://{id}.cce.example.com
        installed_addons: [main-coredns, main-everest]
        security_group_control: sg-main-control
        security_group_node: sg-main-node
        certificate_clusters:
          - { name: internalCluster, server: "https://192.168.0.61:5443", certificate_authority_data: Q0Egb2YgbWFpbg== }
          - { name: externalCluster, server: "https://192.0.2.10:5443", certificate_authority_data: Q0Egb2YgbWFpbg== }
        certificate_users:
          - { name: user, client_certificate_data: Y2VydGlmaWNhdGUgb2YgbWFpbg==, client_key_data: a2V5IG9mIG1haW4= }
      opentelekomcloud_cce_cluster_v3.turbo:
        region: eu-de
        external: null
        installed_addons: null
        cluster_version: v1.29.2-r0
        security_group_id: sg-turbo-node
        security_group_control: sg-turbo-control
      opentelekomcloud_cce_cluster_v3.metal:
        installed_addons: null
        certificate_clusters: null
        certificate_users: null

  - name: move an address, bind one, change the description and local settings
    change: |
      resource "opentelekomcloud_cce_cluster_v3" "main" {
        description = "The second description"
        eip         = "192.0.2.11"
        delete_efs  = "try"
      }
      resource "opentelekomcloud_cce_cluster_v3" "turbo" {
        description = "Added later"
        eip         = "192.0.2.12"
      }
      resource "opentelekomcloud_cce_cluster_v3" "metal" {
        ignore_certificate_users_data = false
        delete_all_network            = "true"
      }
    actions:
      opentelekomcloud_cce_cluster_v3.main: update
      opentelekomcloud_cce_cluster_v3.turbo: update
      opentelekomcloud_cce_cluster_v3.metal: update
    objects:
      main: { eip: 192.0.2.11, spec.description: The second description }
      turbo: { eip: 192.0.2.12, spec.description: Added later }
    state:
      opentelekomcloud_cce_cluster_v3.main: { external: "https://192.0.2.11:5443" }
      opentelekomcloud_cce_cluster_v3.metal:
        certificate_users:
          - { name: user, client_certificate_data: Y2VydGlmaWNhdGUgb2YgbWV0YWw=, client_key_data: a2V5IG9mIG1ldGFs }

  - name: unbind the address and clear the description
    change: |
      resource "opentelekomcloud_cce_cluster_v3" "turbo" {
        description = ""
        eip         = null
      }
    actions: { opentelekomcloud_cce_cluster_v3.turbo: update }
    objects:
      turbo: { eip: null, spec.description: null }
    state:
      opentelekomcloud_cce_cluster_v3.turbo: { external: null }

  - name: drift
    drift:
      main: { eip: null, spec.description: Changed by hand }
      turbo: { eip: 192.0.2.13 }
    actions: { opentelekomcloud_cce_cluster_v3.main: update, opentelekomcloud_cce_cluster_v3.turbo: update }

import:
  opentelekomcloud_cce_cluster_v3.main:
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
  opentelekomcloud_cce_cluster_v3.turbo: [no_addons, delete_all_storage, delete_all_network]
  # What an ignore_ setting hides was read by the import.
  opentelekomcloud_cce_cluster_v3.metal:
    - authenticating_proxy_ca
    - delete_all_network
    - ignore_addons
    - ignore_certificate_clusters_data
    - installed_addons
    - certificate_clusters
    - certificate_users

deleted_with:
  main: { delete_efs: try, delete_eni: "false", delete_evs: try, delete_net: "true", delete_obs: try, delete_sfs: "false" }
  turbo: { delete_efs: try, delete_evs: try, delete_obs: try, delete_sfs: try }
  metal: { delete_eni: "true", delete_net: "true" }
