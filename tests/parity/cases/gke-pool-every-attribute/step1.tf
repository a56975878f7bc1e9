# "full" sets every attribute and "bare" next to none.

# include: cluster.hcl

resource "google_container_node_pool" "full" {
  name            = "full"
  project         = "parity-project"
  location        = "us-central1"
  cluster         = google_container_cluster.this.name
  deletion_policy = "DELETE"

  # include: ../../fragments/pool-fixed.hcl
  # include: ../../fragments/pool-set.hcl

  network_config {
    enable_private_nodes = true

    # include: ../../fragments/pool-network-fixed.hcl

    network_performance_config {
      total_egress_bandwidth_tier = "TIER_1"
    }
  }

  node_config {
    # include: ../../fragments/node-config-fixed.hcl
    # include: ../../fragments/machine-set.hcl
    # include: ../../fragments/node-config-set.hcl
    confidential_nodes {
      enabled                    = true
      confidential_instance_type = "SEV_SNP"
    }
  }

  timeouts {
    create = "30m"
    update = "10m"
    delete = "1h"
  }
}

resource "google_container_node_pool" "bare" {
  name               = "bare"
  cluster            = google_container_cluster.this.name
  initial_node_count = 1
  depends_on         = [google_container_node_pool.full]

  version = "1.32.9-gke.400"

  node_config {
    service_account = "default"
  }
}

# include: outputs.hcl
