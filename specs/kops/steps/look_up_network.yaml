description: Fills in the ranges that depend on an existing VPC.
steps:
  - if: set(cloud_provider.aws) and not set(network_cidr) and not set(network_id)
    set: { network_cidr: 172.20.0.0/16 }
    editions:
      v1_36:
        if: set(cloud_provider.aws) and not set(networking.network_cidr) and not set(networking.network_id)
        set: { network_cidr: null, networking.network_cidr: 172.20.0.0/16 }
  - if: set(cloud_provider.aws) and set(network_id)
    hook: ranges::fill_from_vpc
    editions: { v1_36: { if: set(cloud_provider.aws) and set(networking.network_id) } }
  - if: creating() and set(networking.amazon_vpc) and not set(non_masquerade_cidr)
    set: { non_masquerade_cidr: "{network_cidr}" }
    editions:
      v1_36:
        if: creating() and set(networking.amazon_vpc) and not set(networking.non_masquerade_cidr)
        set: { non_masquerade_cidr: null, networking.non_masquerade_cidr: "{networking.network_cidr}" }
