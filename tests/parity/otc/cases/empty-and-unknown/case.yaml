steps:
  - name: create
    objects:
      bare: { eip: null, spec.description: null, spec.extendParam: {}, spec.kubeProxyMode: ipvs }
      bare/late:
        spec.initialNodeCount: 2
        spec.autoscaling: { minNodeCount: 1, maxNodeCount: 3 }
        spec.customSecurityGroups: [sg-bare-node]
        spec.nodeTemplate.k8sTags: { phase: available }
        spec.nodeTemplate.extendParam: { maxPods: 110 }
        spec.nodeTemplate.dataVolumes: [{ size: 100, volumetype: SSD }, { size: 100, volumetype: SSD }]

import:
  opentelekomcloud_cce_node_pool_v3.late: [min_node_count, max_node_count]
