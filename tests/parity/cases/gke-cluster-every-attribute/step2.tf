# "full" changes whatever changes in place, and "bare" gains all of that.
resource "google_container_cluster" "full" {
  name                = "full"
  initial_node_count  = 1
  deletion_policy     = "DELETE"
  deletion_protection = false

  # include: fixed.hcl
  # include: changed.hcl

  user_managed_keys_config {
    aggregation_ca                    = "projects/parity-project/locations/us-central1/caPools/aggregation"
    cluster_ca                        = "projects/parity-project/locations/us-central1/caPools/cluster"
    etcd_api_ca                       = "projects/parity-project/locations/us-central1/caPools/etcd-api"
    etcd_peer_ca                      = "projects/parity-project/locations/us-central1/caPools/etcd-peer"
    control_plane_disk_encryption_key = "projects/parity-project/locations/us-central1/keyRings/gke/cryptoKeys/disk-2"
    gkeops_etcd_backup_encryption_key = "projects/parity-project/locations/us-central1/keyRings/gke/cryptoKeys/backup-2"
    service_account_signing_keys      = ["projects/parity-project/locations/us-central1/keyRings/gke/cryptoKeys/tokens/cryptoKeyVersions/2"]
    service_account_verification_keys = ["projects/parity-project/locations/us-central1/keyRings/gke/cryptoKeys/tokens/cryptoKeyVersions/2"]
  }

  timeouts {
    create = "30m"
    read   = "5m"
    update = "20m"
    delete = "1h"
  }
}

resource "google_container_cluster" "bare" {
  name                = "bare"
  initial_node_count  = 1
  deletion_protection = false

  # include: set.hcl
}

# include: outputs.hcl
