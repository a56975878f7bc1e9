data_source: eks_node_group
description: Looks up a managed node group.
from: eks_node_group
omit: [force_update_version, node_group_name_prefix, node_repair_config, tags_all, taint]
include: found_tags
fields:
  taints:
    type: list
    description: The Kubernetes taints of each node.
    output: true
    fields:
      key: { type: string, description: The taint's key. }
      value: { type: string, description: Its value. }
      effect: { type: string, description: What it does to other pods. }
