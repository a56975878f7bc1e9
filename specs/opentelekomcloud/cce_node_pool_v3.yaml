resource: cce_node_pool_v3
description: A group of like nodes in a Cloud Container Engine cluster.
import: ["{cluster_id}/{id}", "{region}/{cluster_id}/{id}"]

lifecycle:
  paths:
    cluster: api/v3/projects/{session.project_id}/clusters/{cluster_id}
    pools: "{cluster}/nodepools"
  timeouts: { create: 30m, update: 30m, delete: 30m, default: 15m }
  keep_outside_changes: true
  states: { state: status.phase, ready: [""], error: [SoldOut, Error], reason: status.message, interval: 20s }

  before_create: { use: await_cluster }
  create: { use: create_pool }
  after_create: { use: await_nodes }
  read:
    - get: "{pools}/{id}"
    - set: { region: "{region ?? session.region}" }
  update:
    # Every update carries a node count. Unless the user changed it, it is the autoscaler's, within the new bounds.
    - fields: [name, initial_node_count, scale_enable, min_node_count, max_node_count, scale_down_cooldown_time, priority, k8s_tags,
        taints, user_tags, key_pair, password]
      if: scale_enable and old.scale_enable and not changed(initial_node_count)
      set:
        initial_node_count:
          - { if: live.spec.initialNodeCount > max_node_count, value: "{max_node_count}" }
          - { if: live.spec.initialNodeCount < min_node_count, value: "{min_node_count}" }
          - "{live.spec.initialNodeCount ?? live.status.currentNode ?? 0}"
    - fields: [name, initial_node_count, scale_enable, min_node_count, max_node_count, scale_down_cooldown_time, priority, k8s_tags,
        taints, user_tags]
      put: "{pools}/{id}"
      send: fields
      body: { kind: NodePool, apiVersion: v3, spec.type: vm, spec.nodeTemplate: {} }
    # By itself, so that no other update carries the password.
    - fields: [key_pair, password]
      put: "{pools}/{id}"
      send: fields
      clear: omit
      body:
        metadata.name: "{name}"
        spec.initialNodeCount: "{initial_node_count}"
        spec.autoscaling: "{api.spec.autoscaling}"
        spec.nodeTemplate.login.userPassword.username: "{api.spec.nodeTemplate.login.userPassword.username}"
    - { fields: [initial_node_count, scale_enable, min_node_count, max_node_count], use: await_nodes }
  delete: { delete: "{pools}/{id}" }
  find: { get: "{pools}", select: items, where: { metadata.name: "{name}" } }

constants: { kind: NodePool, apiVersion: v3, spec.type: vm, spec.nodeTemplate.count: 1 }

include: [regional, node_template]
fields:
  id: { type: string, output: true, api: metadata.uid, description: The pool's id. }
  cluster_id: { type: string, required: true, immutable: true, in: path, description: The cluster's id. }
  name: { type: string, required: true, api: metadata.name, description: "The pool's name, of up to 50 lower-case letters, digits and hyphens." }
  initial_node_count:
    type: int
    description: How many nodes to have. With `scale_enable`, the autoscaler's changes are left alone, and only a new value here resizes the pool.
    required: true
    api: spec.initialNodeCount
    zero: always
    read_if: not scale_enable

  scale_enable: { type: bool, api: spec.autoscaling.enable, zero: sent, description: Lets the autoscaler resize the pool. }
  min_node_count:
    <<: &scaling { type: int, zero: sent, if_removed: 0, read_if: scale_enable }
    description: The fewest nodes that the autoscaler leaves.
    api: spec.autoscaling.minNodeCount
  max_node_count: { <<: *scaling, api: spec.autoscaling.maxNodeCount, description: The most nodes that it runs. }
  scale_down_cooldown_time:
    <<: *scaling
    description: The minutes for which it keeps a node that it added.
    api: spec.autoscaling.scaleDownCooldownTime
  priority: { <<: *scaling, api: spec.autoscaling.priority, description: The autoscaler grows pools with a higher number first. }

  security_group_ids:
    type: list<string>
    description: The nodes' security groups, in place of the cluster's.
    computed: true
    immutable: true
    unordered: true
    api: spec.customSecurityGroups
  server_group_reference:
    type: string
    description: The id of a server group to place the nodes in.
    immutable: true
    api: spec.nodeManagement.serverGroupReference
    zero: always
    returned: sometimes
  status: { type: string, output: true, api: status.phase, description: Its phase. Empty means healthy. }
