description: The nodes' network bandwidth.
fields:
  total_egress_bandwidth_tier: { type: string, required: true, description: "`TIER_1` for more, or `TIER_UNSPECIFIED`." }
