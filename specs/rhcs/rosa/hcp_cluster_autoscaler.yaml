resource: hcp_cluster_autoscaler
description: >-
  How the autoscaler of a cluster with a hosted control plane adds and removes nodes. It comes with the cluster, so
  creating it takes it over and destroying it only forgets it.
include: autoscaler

lifecycle:
  timeouts: { create: 80m }
  fixed_timeouts: true
  # It is written before it is read, since what OCM answers for one that was never set is not known.
  before_create:
    - use: await_parent
    - &patch { patch: "clusters/{cluster}/autoscaler", send: object }
  adopt_if: "true"
  create: *patch
  read: { get: "clusters/{cluster}/autoscaler" }
  update: *patch
  delete:
    - warn: The autoscaler keeps its settings, and goes with its cluster.
    - stop: true

fields:
  resource_limits:
    description: Limits for the whole cluster.
    fields:
      max_nodes_total: { type: int, description: The most nodes. }
