# "full" switches it off, and "bare" removes it.

# include: cluster.hcl

resource "google_container_node_pool" "full" {
  name            = "full"
  project         = "parity-project"
  location        = "us-central1"
  cluster         = google_container_cluster.this.name
  deletion_policy = "DELETE"

  # include: ../../fragments/pool-fixed.hcl
  # include: ../../fragments/pool-off.hcl

  network_config {
    enable_private_nodes = false

    # include: ../../fragments/pool-network-fixed.hcl

    network_performance_config {
      total_egress_bandwidth_tier = "TIER_1"
    }
  }

  node_config {
    # include: ../../fragments/node-config-fixed.hcl
    # include: ../../fragments/machine-changed.hcl
    # include: ../../fragments/node-config-off.hcl
    confidential_nodes {
      enabled                    = false
      confidential_instance_type = "SEV_SNP"
    }
  }

  timeouts {
    create = "30m"
    update = "30m"
    delete = "1h"
  }
}

resource "google_container_node_pool" "bare" {
  name               = "bare"
  cluster            = google_container_cluster.this.name
  initial_node_count = 1
  depends_on         = [google_container_node_pool.full]

  node_config {
    # include: ../../fragments/node-config-residue.hcl

    # The real provider cannot clear this.
    storage_pools = ["projects/parity-project/zones/us-central1-a/storagePools/pool-1"]
  }
}

# include: outputs.hcl
