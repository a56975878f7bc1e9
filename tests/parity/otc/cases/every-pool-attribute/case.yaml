steps:
  - name: create
    objects:
      home: {}
      home/scaled:
        spec:
          type: vm
          initialNodeCount: 2
          autoscaling: { enable: true, minNodeCount: 1, maxNodeCount: 6, scaleDownCooldownTime: 10, priority: 3 }
          nodeManagement: { serverGroupReference: 3f1c2a90-0000-4000-8000-000000000006 }
          customSecurityGroups: [sg-two, sg-one]
          nodeTemplate:
            flavor: s3.xlarge.4
            os: Ubuntu 22.04
            az: eu-de-02
            runtime: { name: docker }
            login: { sshKey: shop-key }
            nodeNicSpec: { primaryNic: { subnetId: 3f1c2a90-0000-4000-8000-000000000008 } }
            rootVolume:
              size: 50
              volumetype: SSD
              metadata: { __system__cmkid: root-key, __system__encrypted: "1" }
              extendParam: { resourceSpecType: fast }
            dataVolumes:
              - size: 200
                volumetype: SAS
                metadata: { __system__cmkid: data-key, __system__encrypted: "1" }
                extendParam: { useType: docker }
              - { size: 100, volumetype: SSD }
            storage:
              storageSelectors: [{ name: cceUse, storageType: evs, matchLabels: { size: "200" } }]
              storageGroups:
                - { name: vgpaas, cceManaged: true, selectorNames: [cceUse], virtualSpaces: [{ name: runtime, size: 100% }] }
            extendParam:
              maxPods: 32
              agency_name: shop-nodes
              dockerBaseSize: 30
              DockerLVMConfigOverride: dockerThinpool=vgpaas/90%VG
              alpha.cce/preInstall: ZWNobyBiZWZvcmUK
              alpha.cce/postInstall: ZWNobyBhZnRlcgo=
            k8sTags: { example.com/tier: web, stage: prod }
            userTags: [{ key: cost_center, value: "4711" }, { key: team, value: shop }]
            taints: [{ key: tier, value: web, effect: NoSchedule }, { key: drain, value: soon, effect: NoExecute }]
      home/fixed:
        spec.initialNodeCount: 0
        spec.autoscaling: null
        spec.nodeTemplate.az: random
        spec.nodeTemplate.login: { userPassword: { username: root, password: Dummy-password-1 } }
        spec.nodeTemplate.rootVolume: { size: 40, volumetype: SAS }
        spec.nodeTemplate.dataVolumes: [{ size: 100, volumetype: SAS }]
        spec.nodeTemplate.k8sTags: { tier: batch }
        spec.nodeTemplate.taints: [{ key: batch, value: "true", effect: PreferNoSchedule }]
    state:
      opentelekomcloud_cce_node_pool_v3.fixed:
        status: null
        os: EulerOS 2.9
        runtime: containerd
        max_pods: 110
        subnet_id: 3f1c2a90-0000-4000-8000-000000000002
        k8s_tags: { tier: batch }

  - name: the autoscaler adds nodes, which plans nothing
    drift:
      home/scaled: { spec.initialNodeCount: 5 }
    objects:
      home/scaled: { spec.initialNodeCount: 5 }

  - name: update everything that can be
    change: |
      resource "opentelekomcloud_cce_node_pool_v3" "scaled" {
        name                     = "renamed"
        initial_node_count       = 3
        min_node_count           = 0
        max_node_count           = 9
        scale_down_cooldown_time = 20
        priority                 = 1
        k8s_tags                 = { "example.com/tier" = "api" }

        taints {
          key    = "drain"
          value  = "later"
          effect = "PreferNoSchedule"
        }
      }
      resource "opentelekomcloud_cce_node_pool_v3" "fixed" {
        initial_node_count = 1
        scale_enable       = true
        max_node_count     = 2
      }
    actions: { opentelekomcloud_cce_node_pool_v3.scaled: update, opentelekomcloud_cce_node_pool_v3.fixed: update }
    objects:
      home/scaled: null
      home/renamed:
        spec.initialNodeCount: 3
        spec.autoscaling: { enable: true, maxNodeCount: 9, scaleDownCooldownTime: 20, priority: 1 }
        spec.nodeTemplate.k8sTags: { example.com/tier: api }
        spec.nodeTemplate.taints: [{ key: drain, value: later, effect: PreferNoSchedule }]
      home/fixed: { spec.initialNodeCount: 1, spec.autoscaling: { enable: true, maxNodeCount: 2 } }

  - name: clear the last tag and taint, and stop autoscaling
    change: |
      resource "opentelekomcloud_cce_node_pool_v3" "fixed" {
        initial_node_count = 0
        scale_enable       = null
        max_node_count     = null
        k8s_tags           = {}

        dynamic "taints" {
          for_each = []
          content {
            key    = ""
            value  = ""
            effect = "NoSchedule"
          }
        }
      }
    actions: { opentelekomcloud_cce_node_pool_v3.fixed: update }
    objects:
      home/fixed:
        spec.initialNodeCount: 0
        spec.autoscaling: null
        spec.nodeTemplate.k8sTags: null
        spec.nodeTemplate.taints: null

  - name: drift that upstream does not see
    drift:
      home/renamed: { spec.nodeTemplate.taints: null }
      # Without an autoscaler, a different node count is drift.
      home/fixed: { spec.initialNodeCount: 4 }
    actions: { opentelekomcloud_cce_node_pool_v3.scaled: update, opentelekomcloud_cce_node_pool_v3.fixed: update }

  - name: other drift
    drift:
      home/renamed: { spec.autoscaling.maxNodeCount: 30, spec.nodeTemplate.k8sTags: { added: by-hand } }
      home/fixed: null
    actions: { opentelekomcloud_cce_node_pool_v3.scaled: update, opentelekomcloud_cce_node_pool_v3.fixed: create }

import:
  opentelekomcloud_cce_node_pool_v3.scaled: [timeouts]
  # The volumes hold `extend_param`.
  opentelekomcloud_cce_node_pool_v3.fixed: [password, root_volume, data_volumes]
