description: Fills in the ranges that depend on an existing VPC.
steps:
  - if: set(cloud_provider.aws) and not set(network_cidr) and not set(network_id)
    set: { network_cidr: 172.20.0.0/16 }
  - { if: set(cloud_provider.aws) and set(network_id), hook: ranges::fill_from_vpc }
  - if: creating() and set(networking.amazon_vpc) and not set(non_masquerade_cidr)
    set: { non_masquerade_cidr: "{network_cidr}" }
