# The members of a pool that cannot change in place, apart from node_config and network_config.
max_pods_per_node = 64

placement_policy {
  type         = "COMPACT"
  policy_name  = "close"
  tpu_topology = "2x2x1"
}

queued_provisioning {
  enabled = true
}
