resource "google_container_cluster" "this" {
  name                     = "pools"
  initial_node_count       = 1
  remove_default_node_pool = true
  deletion_protection      = false
}
