# pool-set.hcl with each member switched off, and the blocks kept.
node_count = 0

autoscaling {
  min_node_count = 0
  max_node_count = 1
}

management {
  auto_repair  = false
  auto_upgrade = false
}

node_drain_config {
  respect_pdb_during_node_pool_deletion = false
}

upgrade_settings {
  strategy        = "SURGE"
  max_surge       = 0
  max_unavailable = 2
}
