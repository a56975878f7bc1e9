resource "google_container_cluster" "main" {
  name                     = "main"
  location                 = "us-central1"
  initial_node_count       = 1
  remove_default_node_pool = true
  deletion_protection      = false
}

# Spot nodes for batch jobs, which scale down to none.
resource "google_container_node_pool" "batch" {
  name    = "batch"
  cluster = google_container_cluster.main.id

  autoscaling {
    total_min_node_count = 0
    total_max_node_count = 12
  }

  node_config {
    machine_type = "e2-standard-4"
    spot         = true
    oauth_scopes = ["cloud-platform"]
    labels       = { workload = "batch" }

    taint {
      key    = "dedicated"
      value  = "batch"
      effect = "NO_SCHEDULE"
    }
  }
}
