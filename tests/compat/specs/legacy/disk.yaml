resource: disk
id: disks/{name}
lifecycle:
  create: { put: "{id}" }
  update: { patch: "{id}" }
include: labels
fields:
  name: { type: string, immutable: true, unique_after: name_prefix }
  name_prefix: { type: string, immutable: true, in: path }
  description: string
  network: { type: string, immutable: true, link: networks/, equivalent: link, normalized: true }
  backup:
    computed: true
    fields:
      copies: { type: int, computed: true }
      vault: { type: string, immutable: true }
  lock:
    keep_if: old.lock.held and not set(lock)
    keep_warning: Set held = false before removing the block.
    fields: { held: bool }
  snapshot:
    type: list
    immutable: presence
    fields: { hour: { type: int, required: true } }
