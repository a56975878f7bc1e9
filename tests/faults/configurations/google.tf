resource "google_container_cluster" "LANE" {
  name                     = "demo"
  location                 = "us-central1-a"
  initial_node_count       = 1
  remove_default_node_pool = true
  deletion_protection      = false
  resource_labels          = { step = "STEP" }
  enable_legacy_abac       = STEP == 2
}

resource "google_container_node_pool" "LANE" {
  cluster    = google_container_cluster.LANE.id
  name       = "extra"
  node_count = STEP
}
