description: Gets a kubelet config by its name or, without one, the only one that the cluster has.
steps:
  - { if: set(name), get: "{configs}", select: items, where: { name: "{name}" }, pages: { number: page } }
  - { if: not set(name), get: "{configs}", select: items, where: { kind: KubeletConfig } }
