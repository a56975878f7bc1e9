# Their own policy wins, and changes without a request.
resource "google_container_cluster" "first" {
  name                = "kept"
  location            = "us-central1-a"
  initial_node_count  = 1
  deletion_protection = false
  deletion_policy     = "ABANDON"
}

resource "google_container_node_pool" "first" {
  name            = "kept"
  location        = "us-central1-a"
  cluster         = google_container_cluster.first.name
  deletion_policy = "ABANDON"
}

output "policies" {
  value = [google_container_cluster.first.deletion_policy, google_container_node_pool.first.deletion_policy]
}
