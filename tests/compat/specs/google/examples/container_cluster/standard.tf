# A private regional cluster whose pools are resources of their own.
resource "google_container_cluster" "main" {
  name     = "main"
  location = "us-central1"

  # GKE cannot make a cluster without a pool, so this makes the smallest one and deletes it.
  initial_node_count       = 1
  remove_default_node_pool = true

  release_channel {
    channel = "REGULAR"
  }

  private_cluster_config {
    enable_private_nodes = true
  }

  master_authorized_networks_config {
    cidr_blocks {
      cidr_block   = "198.51.100.0/24"
      display_name = "office"
    }
  }

  maintenance_policy {
    daily_maintenance_window {
      start_time = "03:00"
    }
  }

  # Leave this out for a cluster that matters.
  deletion_protection = false
}
