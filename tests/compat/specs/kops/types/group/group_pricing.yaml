description: Spot machines and mixes of instance types.
under: spec
fields:
  max_price: { type: string, zero: exact, description: The most to pay for an hour; setting it asks for spot machines. }
  spot_duration_in_minutes: { type: int, zero: exact, description: How long a spot machine is reserved for. }
  instance_interruption_behavior:
    type: string
    description: "`terminate`, `stop` or `hibernate`, when a spot machine is taken back."
    zero: exact
  gcp_provisioning_model: { type: string, zero: exact, description: "`STANDARD` or `SPOT`, on GCE." }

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
      on_demand_allocation_strategy: { type: string, zero: exact, description: How on-demand types are chosen. }
      spot_allocation_strategy: { type: string, zero: exact, description: "How spot types are chosen, such as `capacity-optimized`." }
      spot_instance_pools: { type: int, zero: exact, description: How many of the cheapest pools to spread over. }
