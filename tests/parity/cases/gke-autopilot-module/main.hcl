# The way that general-purpose modules write an Autopilot cluster, with settings that Autopilot overrules.
resource "google_container_cluster" "this" {
  name                       = "module"
  description                = ""
  location                   = "us-central1"
  node_locations             = null
  resource_labels            = {}
  network                    = "main"
  subnetwork                 = "nodes"
  deletion_protection        = false
  enable_autopilot           = true
  allow_net_admin            = local.later
  enable_fqdn_network_policy = null
  enable_l4_ilb_subsetting   = true

  release_channel { channel = "REGULAR" }
  vertical_pod_autoscaling { enabled = true }
  default_snat_status { disabled = false }
  cluster_autoscaling {
    autoscaling_profile = "BALANCED"
    auto_provisioning_defaults {
      service_account = local.later ? "other@parity-project.iam.gserviceaccount.com" : "nodes@parity-project.iam.gserviceaccount.com"
      disk_size       = 50
    }
  }
  dns_config {
    cluster_dns                   = "CLOUD_DNS"
    cluster_dns_scope             = "CLUSTER_SCOPE"
    cluster_dns_domain            = local.later ? "ignored.local" : "cluster.local"
    additive_vpc_scope_dns_domain = ""
  }
  master_auth {
    client_certificate_config { issue_client_certificate = false }
  }
  addons_config {
    http_load_balancing { disabled = false }
    horizontal_pod_autoscaling { disabled = false }
    gcp_filestore_csi_driver_config { enabled = true }
  }
  ip_allocation_policy {}
  master_authorized_networks_config {}
  fleet {}
  private_cluster_config {
    enable_private_endpoint = local.later
    enable_private_nodes    = true
    master_ipv4_cidr_block  = ""
  }
  node_pool_auto_config {
    resource_manager_tags = {}
    network_tags { tags = local.later ? ["web"] : ["ssh"] }
  }
  maintenance_policy {
    recurring_window {
      start_time = "2026-01-03T01:00:00Z"
      end_time   = "2026-01-03T09:00:00Z"
      recurrence = "FREQ=DAILY"
    }
  }
}

# Reached by its DNS name alone.
resource "google_container_cluster" "closed" {
  name                = "closed"
  enable_autopilot    = true
  deletion_protection = false

  control_plane_endpoints_config {
    dns_endpoint_config { allow_external_traffic = !local.later }
    ip_endpoints_config { enabled = false }
  }
}

output "this" {
  sensitive = true
  value     = google_container_cluster.this
}

output "closed" {
  sensitive = true
  value     = google_container_cluster.closed
}
