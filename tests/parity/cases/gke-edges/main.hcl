# Settings whose effect depends on a sibling.
resource "google_container_cluster" "provisioning" {
  name                = "provisioning"
  initial_node_count  = 1
  deletion_protection = false
  allow_net_admin     = false

  cluster_autoscaling {
    enabled = local.step != 2
    dynamic "resource_limits" {
      for_each = ["cpu", "memory"]
      content {
        resource_type = resource_limits.value
        maximum       = 10
      }
    }
  }
  release_channel { channel = local.step == 1 ? "UNSPECIFIED" : "RAPID" }
  confidential_nodes { enabled = false }
  dynamic "dns_config" {
    for_each = local.step > 1 ? [1] : []
    content {
      cluster_dns       = "CLOUD_DNS"
      cluster_dns_scope = local.step == 3 ? "DNS_SCOPE_UNSPECIFIED" : null
    }
  }
  database_encryption {
    state    = local.step == 3 ? "ALL_OBJECTS_ENCRYPTION_ENABLED" : "ENCRYPTED"
    key_name = "projects/parity-project/locations/us-central1/keyRings/gke/cryptoKeys/etcd"
  }
  ip_allocation_policy {
    additional_ip_ranges_config {
      subnetwork           = "projects/parity-project/regions/us-central1/subnetworks/extra"
      pod_ipv4_range_names = ["extra-${local.step}"]
    }
  }
  node_config {
    machine_type = local.step == 1 ? "e2-small" : "e2-standard-2"
    guest_accelerator {
      type  = "nvidia-l4"
      count = 1
    }
    guest_accelerator {
      type  = "nvidia-tesla-t4"
      count = 0
    }
  }
}

resource "google_container_cluster" "dns" {
  name                = "dns"
  enable_autopilot    = true
  deletion_protection = false

  dns_config {
    cluster_dns                   = "CLOUD_DNS"
    cluster_dns_scope             = "CLUSTER_SCOPE"
    additive_vpc_scope_dns_domain = local.step == 1 ? "first.example" : "second.example"
  }
}

resource "google_container_cluster" "routes" {
  name                = "routes"
  location            = "us-central1-a"
  deletion_protection = false
  cluster_ipv4_cidr   = "10.32.0.0/14"
  node_locations      = local.step == 2 ? ["us-central1-b"] : []

  enable_l4_ilb_subsetting = local.step == 2

  node_pool {
    name       = "first"
    node_count = local.step
  }
  node_pool {
    name               = "second"
    initial_node_count = 1
    node_config {
      oauth_scopes = []
      advanced_machine_features { threads_per_core = 0 }
      reservation_affinity { consume_reservation_type = "NO_RESERVATION" }
      ephemeral_storage_local_ssd_config { local_ssd_count = 0 }
    }
  }
}

output "clusters" {
  sensitive = true
  value     = [google_container_cluster.provisioning, google_container_cluster.dns, google_container_cluster.routes]
}
