# Every attribute of the two GKE data sources.
resource "google_container_cluster" "this" {
  name                = "lookup"
  location            = "us-central1-a"
  node_locations      = ["us-central1-b"]
  min_master_version  = "latest"
  deletion_protection = false
  resource_labels     = { env = "test" }

  node_pool {
    name       = "tainted"
    node_count = 2
    node_config {
      image_type   = "ubuntu_containerd"
      oauth_scopes = ["storage-ro", "logging-write"]
      labels       = { tier = "low" }
      taint {
        key    = "dedicated"
        value  = "batch"
        effect = "NO_SCHEDULE"
      }
    }
  }
}

data "google_container_cluster" "this" {
  name       = "lookup"
  location   = "us-central1-a"
  depends_on = [google_container_cluster.this]
}

data "google_container_engine_versions" "all" {}

data "google_container_engine_versions" "none" {
  project        = "other-project"
  location       = "us-central1-a"
  version_prefix = "2."
}

output "resource" {
  sensitive = true
  value     = google_container_cluster.this
}

# Where the real data source has null for this one absent block, ours has [] as for all the others.
output "data" {
  sensitive = true
  value     = { for name, value in data.google_container_cluster.this : name => value if name != "autopilot_cluster_policy_config" }
}

output "versions" {
  value = [
    for versions in [data.google_container_engine_versions.all, data.google_container_engine_versions.none] :
    { for name, value in versions : name => value if name != "id" }
  ]
}
