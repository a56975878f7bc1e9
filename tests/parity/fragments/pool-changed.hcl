# Other values for pool-set.hcl.
node_count     = 3
node_locations = ["us-central1-b", "us-central1-c"]
version        = "1.33.4-gke.100"

autoscaling {
  total_min_node_count = 2
  total_max_node_count = 9
  location_policy      = "ANY"
}

management {
  auto_repair  = false
  auto_upgrade = true
}

node_drain_config {
  respect_pdb_during_node_pool_deletion = true
}

upgrade_settings {
  strategy = "BLUE_GREEN"
  blue_green_settings {
    node_pool_soak_duration = "900s"
    standard_rollout_policy {
      batch_node_count    = 2
      batch_soak_duration = "90s"
    }
  }
}
