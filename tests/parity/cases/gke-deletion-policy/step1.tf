# Both take the provider's policy.
resource "google_container_cluster" "first" {
  name                = "kept"
  location            = "us-central1-a"
  initial_node_count  = 1
  deletion_protection = false
}

resource "google_container_node_pool" "first" {
  name     = "kept"
  location = "us-central1-a"
  cluster  = google_container_cluster.first.name
}

output "policies" {
  value = [google_container_cluster.first.deletion_policy, google_container_node_pool.first.deletion_policy]
}
