# "full" changes whatever changes in place, and "bare" gains all of that.
# Machine and disks stay: the real provider sends nothing when they change in an inline pool.
resource "google_container_cluster" "this" {
  name                = "inline"
  node_locations      = ["us-central1-a"] # on create, the real provider gives inline pools these instead of their own
  deletion_protection = false

  node_pool {
    name = "full"

    # include: ../../fragments/pool-fixed.hcl
    # include: ../../fragments/pool-changed.hcl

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
      # include: ../../fragments/node-config-changed.hcl
      confidential_nodes {
        enabled                    = true
        confidential_instance_type = "SEV_SNP"
      }
    }
  }

  node_pool {
    name               = "bare"
    initial_node_count = 1

    # include: ../../fragments/pool-set.hcl

    network_config {
      enable_private_nodes = true
      network_performance_config {
        total_egress_bandwidth_tier = "TIER_1"
      }
    }
    node_config {
      # include: ../../fragments/node-config-set.hcl
    }
  }
}

output "pools" {
  value = google_container_cluster.this.node_pool
}
