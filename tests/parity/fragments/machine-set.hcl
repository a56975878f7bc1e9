# The members of node_config that share one update request.
machine_type  = "n2d-standard-4"
disk_size_gb  = 60
disk_type     = "pd-ssd"
storage_pools = ["projects/parity-project/zones/us-central1-a/storagePools/pool-1"]

boot_disk {
  size_gb                = 60
  disk_type              = "pd-ssd"
  provisioned_iops       = 3000
  provisioned_throughput = 140
}
