# The members of node_config that cannot change in place.
boot_disk_kms_key           = "projects/parity-project/locations/us-central1/keyRings/gke/cryptoKeys/boot"
enable_confidential_storage = true
flex_start                  = true
local_ssd_count             = 1
local_ssd_encryption_mode   = "EPHEMERAL_KEY_ENCRYPTION"
max_run_duration            = "3600s"
metadata                    = { disable-legacy-endpoints = "true", block-project-ssh-keys = "true" }
min_cpu_platform            = "AMD Milan"
node_group                  = "tenants"
oauth_scopes                = ["storage-ro", "https://www.googleapis.com/auth/logging.write"]
preemptible                 = false
service_account             = "nodes@parity-project.iam.gserviceaccount.com"
spot                        = true

advanced_machine_features {
  enable_nested_virtualization = true
  performance_monitoring_unit  = "STANDARD"
  threads_per_core             = 1
}

ephemeral_storage_local_ssd_config {
  data_cache_count = 1
  local_ssd_count  = 2
}

guest_accelerator {
  count              = 2
  type               = "nvidia-tesla-a100"
  gpu_partition_size = "1g.5gb"
  gpu_driver_installation_config {
    gpu_driver_version = "LATEST"
  }
  gpu_sharing_config {
    gpu_sharing_strategy       = "TIME_SHARING"
    max_shared_clients_per_gpu = 4
  }
}

local_nvme_ssd_block_config {
  local_ssd_count = 3
}

reservation_affinity {
  consume_reservation_type = "SPECIFIC_RESERVATION"
  key                      = "compute.googleapis.com/reservation-name"
  values                   = ["reserved"]
}

sandbox_config {
  type = "GVISOR"
}

secondary_boot_disks {
  disk_image = "global/images/preloaded"
  mode       = "CONTAINER_IMAGE_CACHE"
}

shielded_instance_config {
  enable_integrity_monitoring = false
  enable_secure_boot          = true
}

sole_tenant_config {
  min_node_cpus = 2
  node_affinity {
    key      = "compute.googleapis.com/node-group-name"
    operator = "IN"
    values   = ["tenants"]
  }
}
