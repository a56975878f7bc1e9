resource: manifest
description: A document in the manner of Kubernetes.
id: manifests/{name}
lifecycle:
  create: { put: "{id}", omit: spec.drain }
  after_create: { if: set(drain), put: "{id}", send: merged }
  update: { put: "{id}", send: merged, counters: { metadata.generation: spec } }
include: workload
fields:
  name: { type: string, required: true, immutable: true, api: metadata.name }
version: 1
upgrades:
  - { from: 0, fold: { title: name } }
