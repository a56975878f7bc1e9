description: Looks up `eip` among the project's addresses, and keeps the reply as `saved.eip`.
steps:
  - { endpoint: network, get: "v2.0/floatingips?floating_ip_address={eip}", into: eip }
  - if: not set(saved.eip.floatingips[0].id)
    fail: The project has no elastic IP {eip}. Allocate it first, or correct `eip`.
