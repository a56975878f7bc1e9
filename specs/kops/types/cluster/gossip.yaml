description: How machines tell each other their addresses, in a cluster whose name ends in `.k8s.local`.
editions: v1_36
under: spec
defaults:
  string: { zero: exact }
fields:
  gossip_config:
    description: How the machines of a `.k8s.local` cluster tell each other their addresses.
    fields:
      <<: &gossip
        protocol: { type: string, description: "`mesh` or `memberlist`." }
        listen: { type: string, description: The address and port to listen on. }
        secret: { type: string, description: The key that peers share. }
      secondary:
        description: A second protocol that runs beside it.
        fields: &secondary
          <<: *gossip
          protocol:
            description: The protocol; an empty block turns the second one off.
            unwrap: value
            fields:
              value: { type: string, default: "", description: "`mesh` or `memberlist`." }

  dns_controller_gossip_config:
    description: How dns-controller joins in.
    fields:
      <<: *gossip
      seed: &seed { type: string, description: The first peer to call. }
      secondary:
        description: A second protocol that runs beside it.
        fields: { <<: *secondary, seed: *seed }
