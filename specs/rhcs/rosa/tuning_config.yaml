resource: tuning_config
description: TuneD profiles that the pools of a cluster with a hosted control plane can name.
import: "{cluster},{id}"
include: in_cluster

lifecycle:
  paths: { configs: "clusters/{cluster}/tuning_configs" }
  timeouts: { create: 80m }
  fixed_timeouts: true
  refuse_at_apply: true
  before_create: { use: await_parent }
  create: { post: "{configs}" }
  read: { get: "{configs}/{id}" }
  update: { patch: "{configs}/{id}", send: object, omit: name }
  find: { get: "{configs}", select: items, where: { name: "{name}" }, pages: { number: page } }

constants: { kind: TuningConfig }
hooks: { expand: tuning::send_spec, flatten: tuning::read_spec }

fields:
  id: { type: string, output: true, description: The id that OCM gave it. }
  name: { type: string, required: true, immutable: refuse, description: The name by which pools use it. }
  spec:
    type: string
    description: The `spec` of a `Tuned` object, as JSON or YAML.
    required: true
    by_hook: [send, read]
    hooks: { validate: tuning::check_spec, equivalent: tuning::same_spec }
