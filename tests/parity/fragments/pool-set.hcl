# The members of a pool that change in place, apart from node_config and network_config.
node_count     = 2
node_locations = ["us-central1-a"]
version        = "1.32.9-gke.400"

autoscaling {
  min_node_count  = 1
  max_node_count  = 4
  location_policy = "BALANCED"
}

management {
  auto_repair  = true
  auto_upgrade = false
}

node_drain_config {
  respect_pdb_during_node_pool_deletion = true
}

upgrade_settings {
  strategy = "BLUE_GREEN"
  blue_green_settings {
    node_pool_soak_duration = "600s"
    standard_rollout_policy {
      batch_percentage    = 0.25
      batch_soak_duration = "60s"
    }
  }
}
