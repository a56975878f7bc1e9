# Other values for machine-set.hcl.
machine_type  = "n2d-standard-8"
disk_size_gb  = 120
disk_type     = "hyperdisk-balanced"
storage_pools = ["projects/parity-project/zones/us-central1-a/storagePools/pool-2"]

boot_disk {
  size_gb                = 120
  disk_type              = "hyperdisk-balanced"
  provisioned_iops       = 6000
  provisioned_throughput = 280
}
