# "full" switches it off, and "bare" removes it.
resource "google_container_cluster" "full" {
  name                = "full"
  initial_node_count  = 1
  deletion_protection = false

  node_config {
    # include: ../../fragments/node-config-fixed.hcl
    # include: ../../fragments/machine-changed.hcl
    # include: ../../fragments/node-config-off.hcl
    confidential_nodes {
      enabled                    = false
      confidential_instance_type = "SEV_SNP"
    }
  }
}

resource "google_container_cluster" "bare" {
  name                = "bare"
  initial_node_count  = 1
  deletion_protection = false

  node_config {
    # include: ../../fragments/node-config-residue.hcl

    # The real provider cannot clear this.
    storage_pools = ["projects/parity-project/zones/us-central1-a/storagePools/pool-1"]
  }
}

output "full" {
  value = google_container_cluster.full.node_config
}

output "bare" {
  value = google_container_cluster.bare.node_config
}
