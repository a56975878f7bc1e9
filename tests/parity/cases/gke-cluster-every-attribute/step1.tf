# "full" sets nearly every attribute and "bare" next to none.
resource "google_container_cluster" "full" {
  name                = "full"
  initial_node_count  = 1
  deletion_policy     = "DELETE"
  deletion_protection = false

  # include: fixed.hcl
  # include: set.hcl

  user_managed_keys_config {
    aggregation_ca                    = "projects/parity-project/locations/us-central1/caPools/aggregation"
    cluster_ca                        = "projects/parity-project/locations/us-central1/caPools/cluster"
    etcd_api_ca                       = "projects/parity-project/locations/us-central1/caPools/etcd-api"
    etcd_peer_ca                      = "projects/parity-project/locations/us-central1/caPools/etcd-peer"
    control_plane_disk_encryption_key = "projects/parity-project/locations/us-central1/keyRings/gke/cryptoKeys/disk-1"
    gkeops_etcd_backup_encryption_key = "projects/parity-project/locations/us-central1/keyRings/gke/cryptoKeys/backup-1"
    service_account_signing_keys      = ["projects/parity-project/locations/us-central1/keyRings/gke/cryptoKeys/tokens/cryptoKeyVersions/1"]
    service_account_verification_keys = ["projects/parity-project/locations/us-central1/keyRings/gke/cryptoKeys/tokens/cryptoKeyVersions/1"]
  }

  timeouts {
    create = "30m"
    read   = "5m"
    update = "10m"
    delete = "1h"
  }
}

resource "google_container_cluster" "bare" {
  name                = "bare"
  initial_node_count  = 1
  deletion_protection = false
  min_master_version  = "1.32.9-gke.400"

  ip_allocation_policy {
    cluster_secondary_range_name = "pods"
  }
}

# include: outputs.hcl
