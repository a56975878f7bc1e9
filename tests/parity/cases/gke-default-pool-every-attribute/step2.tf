# "full" changes whatever changes in place, and "bare" gains all of that.
resource "google_container_cluster" "full" {
  name                = "full"
  initial_node_count  = 1
  deletion_protection = false

  node_config {
    # include: ../../fragments/node-config-fixed.hcl
    # include: ../../fragments/machine-changed.hcl
    # include: ../../fragments/node-config-changed.hcl
    confidential_nodes {
      enabled                    = true
      confidential_instance_type = "SEV_SNP"
    }
  }
}

resource "google_container_cluster" "bare" {
  name                = "bare"
  initial_node_count  = 1
  deletion_protection = false

  node_config {
    # include: ../../fragments/machine-set.hcl
    # include: ../../fragments/node-config-set.hcl
  }
}

output "full" {
  value = google_container_cluster.full.node_config
}

output "bare" {
  value = google_container_cluster.bare.node_config
}
