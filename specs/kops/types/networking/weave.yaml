description: Weave Net.
include: [requests, limits]
defaults:
  int: { zero: exact }
fields:
  version: { type: string, description: Its release. }
  mtu: { type: int, description: The MTU of pods' interfaces. }
  conn_limit: { type: int, description: The most connections between peers. }
  no_masq_local: { type: int, description: "With 1, local services see the client's own address." }
  net_extra_args: { type: string, description: More arguments for the router. }
  npc_extra_args: { type: string, description: More arguments for the policy controller. }
  npc_cpu_request: { type: quantity, api: npcCPURequest, description: The CPU set aside for the policy controller. }
  npc_cpu_limit: { type: quantity, api: npcCPULimit, description: The most CPU that it may use. }
  npc_memory_request: { type: quantity, description: The memory set aside for it. }
  npc_memory_limit: { type: quantity, description: The most memory that it may use. }
