# "full" sets every attribute and "bare" next to none.
resource "google_container_cluster" "this" {
  name                = "inline"
  node_locations      = ["us-central1-a"] # on create, the real provider gives inline pools these instead of their own
  deletion_protection = false

  node_pool {
    name = "full"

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
  }

  node_pool {
    name               = "bare"
    initial_node_count = 1

    version = "1.32.9-gke.400"
    node_config {
      service_account = "default"
    }
  }
}

output "pools" {
  value = google_container_cluster.this.node_pool
}
