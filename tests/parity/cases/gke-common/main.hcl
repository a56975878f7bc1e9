# Idioms from hand-written configurations: empty blocks and strings, blocks that come and go, and a pool that follows
# its cluster's version.
resource "google_container_cluster" "this" {
  name                     = "common"
  location                 = "us-central1-a"
  initial_node_count       = 1
  remove_default_node_pool = true
  deletion_protection      = false
  min_master_version       = local.step > 1 ? "1.33.6-gke.200" : "1.33.4-gke.100"
  logging_service          = "logging.googleapis.com/kubernetes"
  monitoring_service       = "monitoring.googleapis.com/kubernetes"
  networking_mode          = "VPC_NATIVE"
  resource_labels          = local.step == 2 ? { env = "test" } : null

  ip_allocation_policy {
    cluster_ipv4_cidr_block  = ""
    services_ipv4_cidr_block = ""
  }
  cluster_autoscaling {
    autoscaling_profile = local.step == 2 ? "OPTIMIZE_UTILIZATION" : null
  }
  dynamic "private_cluster_config" {
    for_each = local.step == 2 ? [1] : []
    content { enable_private_nodes = true }
  }
  dynamic "master_authorized_networks_config" {
    for_each = local.step == 2 ? [1] : []
    content {
      cidr_blocks { cidr_block = "198.51.100.0/24" }
    }
  }
  dynamic "workload_identity_config" {
    for_each = local.step == 2 ? [1] : []
    content { workload_pool = "parity-project.svc.id.goog" }
  }
  dynamic "binary_authorization" {
    for_each = local.step == 2 ? [1] : []
    content { evaluation_mode = "DISABLED" }
  }
  dynamic "fleet" {
    for_each = local.step == 2 ? [1] : []
    content { project = "parity-project" }
  }
}

resource "google_container_node_pool" "this" {
  name     = "workers"
  cluster  = google_container_cluster.this.name
  location = google_container_cluster.this.location
  version  = google_container_cluster.this.min_master_version

  node_count     = local.step == 1 ? 1 : null
  node_locations = local.step == 3 ? ["us-central1-a", "us-central1-b"] : null

  dynamic "autoscaling" {
    for_each = local.step > 1 ? [1] : []
    content {
      total_min_node_count = 0
      total_max_node_count = local.step * 3
    }
  }
  management { auto_upgrade = false }
  upgrade_settings {
    strategy  = local.step == 2 ? "BLUE_GREEN" : null
    max_surge = local.step == 2 ? null : 2
    dynamic "blue_green_settings" {
      for_each = local.step == 2 ? [1] : []
      content {
        standard_rollout_policy { batch_node_count = 1 }
      }
    }
  }
  node_config {
    preemptible  = true
    disk_type    = local.step == 3 ? "pd-ssd" : null
    oauth_scopes = ["https://www.googleapis.com/auth/logging.write", "monitoring"]
    labels       = local.step == 2 ? { env = "test" } : null
    tags         = local.step == 2 ? ["b", "a"] : null
    dynamic "taint" {
      for_each = local.step == 2 ? ["NO_SCHEDULE", "NO_EXECUTE"] : []
      content {
        key    = "twice"
        value  = "yes"
        effect = taint.value
      }
    }
  }
}

resource "google_container_node_pool" "empty" {
  name    = "empty"
  cluster = google_container_cluster.this.id

  node_config {}
  depends_on = [google_container_node_pool.this]
}

output "cluster" {
  sensitive = true
  value     = { for name, value in google_container_cluster.this : name => value if !contains(["node_config", "node_pool", "node_version"], name) }
}

output "pools" {
  value = [google_container_node_pool.this, google_container_node_pool.empty]
}
