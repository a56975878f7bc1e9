# Change them.
resource "google_container_cluster" "routes" {
  name                = "routes"
  location            = "us-central1-a"
  node_locations      = ["us-central1-c"]
  initial_node_count  = 1
  deletion_protection = false
  cluster_ipv4_cidr   = "10.32.0.0/14"
  networking_mode     = "ROUTES"
  logging_service     = "logging.googleapis.com/kubernetes"
  monitoring_service  = "monitoring.googleapis.com/kubernetes"
  min_master_version  = "1.33.4-gke.100"
  node_version        = "1.33.4-gke.100"

  binary_authorization {
    enabled = true
  }

  maintenance_policy {
    daily_maintenance_window {
      start_time = "03:00"
    }
  }
}

resource "google_container_cluster" "cidrs" {
  name                = "cidrs"
  initial_node_count  = 1
  deletion_protection = false
  network             = "main"
  subnetwork          = "nodes"

  addons_config {
    gce_persistent_disk_csi_driver_config {
      enabled = false
    }
  }

  cluster_autoscaling {
    enabled = true
    resource_limits {
      resource_type = "cpu"
      maximum       = 8
    }
    resource_limits {
      resource_type = "memory"
      maximum       = 32
    }
    auto_provisioning_defaults {
      boot_disk_kms_key = "projects/parity-project/locations/us-central1/keyRings/gke/cryptoKeys/boot"
      upgrade_settings {
        strategy = "BLUE_GREEN"
        blue_green_settings {
          standard_rollout_policy {
            batch_percentage = 0.5
          }
        }
      }
    }
  }

  ip_allocation_policy {
    cluster_ipv4_cidr_block  = "10.48.0.0/14"
    services_ipv4_cidr_block = "/22"
    pod_cidr_overprovision_config {
      disabled = true
    }
  }

  maintenance_policy {
    recurring_window {
      start_time = "2026-01-03T01:00:00Z"
      end_time   = "2026-01-03T09:00:00Z"
      recurrence = "FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR,SA,SU"
    }
    maintenance_exclusion {
      exclusion_name = "no-options"
      start_time     = "2026-12-20T00:00:00Z"
      end_time       = "2027-01-02T00:00:00Z"
    }
  }

  private_cluster_config {
    enable_private_nodes   = true
    master_ipv4_cidr_block = "172.16.0.0/28"
  }
}

resource "google_container_cluster" "named" {
  name                = "named"
  initial_node_count  = 1
  deletion_protection = false

  control_plane_endpoints_config {
    dns_endpoint_config {
      allow_external_traffic = true
      endpoint               = "gke-b820429d.us-central1.gke.goog"
    }
    ip_endpoints_config {
      enabled = false
    }
  }

  ip_allocation_policy {
    cluster_secondary_range_name  = "pods"
    services_secondary_range_name = "services"
  }

  private_cluster_config {
    private_endpoint_subnetwork = "projects/parity-project/regions/us-central1/subnetworks/control-plane"
  }
}

resource "google_container_cluster" "autopilot" {
  name                           = "autopilot"
  enable_autopilot               = true
  deletion_protection            = false
  allow_net_admin                = false
  autopilot_privileged_admission = ["gke://partner/*", "gs://allowlists/ours.yaml"]

  autopilot_cluster_policy_config {
    no_standard_node_pools  = false
    no_system_impersonation = true
    no_system_mutation      = false
    no_unsafe_webhooks      = true
  }
}

# include: outputs.hcl
