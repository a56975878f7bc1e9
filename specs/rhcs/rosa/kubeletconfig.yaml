resource: kubeletconfig
description: >-
  Settings for the kubelet. A classic cluster has at most one, for all its workers. In a cluster with a hosted control
  plane, each pool names the one that it uses.
import: ["{cluster},{name}", "{cluster}"]
include: in_cluster

lifecycle:
  paths: { configs: "clusters/{cluster}/kubelet_configs" }
  lock: "{configs}"
  timeouts: { create: 80m }
  fixed_timeouts: true
  refuse_at_apply: true
  before_create: { use: await_parent }
  create: { post: "{configs}" }
  read: { get: "{configs}/{id}" }
  update: { patch: "{configs}/{id}", send: object }
  find: { use: find_kubeletconfig }

constants: { kind: KubeletConfig }

fields:
  id: { type: string, computed: true, immutable: refuse, zero: omitted, description: The id that OCM gave it. }
  name: { type: string, computed: true, immutable: refuse, zero: omitted, description: "Its name. Left unset, OCM makes one up." }
  pod_pids_limit: { type: int, required: true, min: 4096, max: 3694303, description: The most processes in one pod. }

rules:
  - if: pod_pids_limit > 16384
    warning: A `pod_pids_limit` above 16384 needs Red Hat's agreement.
