# "full" sets every attribute and "bare" next to none.
resource "google_container_cluster" "full" {
  name                = "full"
  initial_node_count  = 1
  deletion_protection = false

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

resource "google_container_cluster" "bare" {
  name                = "bare"
  initial_node_count  = 1
  deletion_protection = false

  node_config {
    service_account = "default"
  }
}

output "full" {
  value = google_container_cluster.full.node_config
}

output "bare" {
  value = google_container_cluster.bare.node_config
}
