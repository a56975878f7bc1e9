# GKE manages the nodes.
resource "google_container_cluster" "autopilot" {
  name             = "autopilot"
  location         = "us-central1"
  enable_autopilot = true

  # Leave this out for a cluster that matters.
  deletion_protection = false
}
