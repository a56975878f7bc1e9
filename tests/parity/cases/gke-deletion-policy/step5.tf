# The same without import blocks.
resource "google_container_cluster" "second" {
  name                = "kept"
  location            = "us-central1-a"
  initial_node_count  = 1
  deletion_protection = false
  deletion_policy     = "DELETE"
}

resource "google_container_node_pool" "second" {
  name            = "kept"
  location        = "us-central1-a"
  cluster         = google_container_cluster.second.name
  deletion_policy = "DELETE"
}

output "policies" {
  value = [google_container_cluster.second.deletion_policy, google_container_node_pool.second.deletion_policy]
}
