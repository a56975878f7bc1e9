# must-fail: deletion_policy
# The pool cannot be deleted.
resource "google_container_cluster" "first" {
  name                = "kept"
  location            = "us-central1-a"
  initial_node_count  = 1
  deletion_protection = false
}
