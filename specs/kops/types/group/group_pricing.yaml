description: Spot machines and mixes of instance types.
under: spec
defaults:
  int: { zero: exact }
  string: { zero: exact }
fields:
  max_price: { type: string, description: The most to pay for an hour; setting it asks for spot machines. }
  spot_duration_in_minutes: { type: int, description: How long a spot machine is reserved for. }
  instance_interruption_behavior:
    type: string
    description: "`terminate`, `stop` or `hibernate`, when a spot machine is taken back."
  gcp_provisioning_model: { type: string, description: "`STANDARD` or `SPOT`, on GCE." }

  mixed_instances_policy:
    description: Mixes instance types, and spot with on-demand machines.
    fields:
      instances: { type: list<string>, description: The types to choose from. }
      instance_requirements:
        description: Chooses types by their size instead.
        fields:
          cpu: { type: quantity_range, description: The number of CPUs. }
          memory: { type: quantity_range, description: The amount of memory. }
      on_demand_base: { type: nullable_int, unwrap: value, description: How many machines are always on-demand. }
      on_demand_above_base: { type: nullable_int, unwrap: value, description: The percentage of the others that are. }
      on_demand_allocation_strategy: { type: string, description: How on-demand types are chosen. }
      spot_allocation_strategy: { type: string, description: "How spot types are chosen, such as `capacity-optimized`." }
      spot_instance_pools: { type: int, description: How many of the cheapest pools to spread over. }

editions:
  v1_36:
    fields:
      capacity_rebalance: { type: bool, zero: exact, description: Replaces a spot machine as soon as EC2 warns that it may be taken back. }
      mixed_instances_policy:
        fields:
          instance_requirements:
            fields:
              excluded_instance_types: { type: list<string>, description: "Types never to choose; `*` matches any text." }
