resource: hcp_default_ingress
description: >-
  The default ingress of a cluster with a hosted control plane. It comes with the cluster, so creating it takes it over
  and destroying it only forgets it.
include: in_cluster

lifecycle:
  paths: { ingresses: "clusters/{cluster}/ingresses" }
  timeouts: { create: 80m }
  fixed_timeouts: true
  before_create: { use: await_parent }
  adopt_if: "true"
  create: { patch: "{ingresses}/{id}" }
  read: { get: "{ingresses}", select: items, where: { default: true } }
  update: { patch: "{ingresses}/{id}", send: fields, body: { kind: Ingress } }
  delete: { use: leave_ingress }

fields:
  id: { type: string, output: true, description: The id that OCM gave it. }
  listening_method: { values: [external, internal], required: true, api: listening, description: Whether it can be reached from the internet. }
