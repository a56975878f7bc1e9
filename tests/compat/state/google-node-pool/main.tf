provider "google" {
  project                       = "parity-project"
  region                        = "us-central1"
  zone                          = "us-central1-a"
  access_token                  = "parity-token"
  poll_interval                 = "10ms"
  universe_domain               = "parity.invalid"
  container_custom_endpoint     = "http://127.0.0.1:40991/container/v1/"
  container_aws_custom_endpoint = "http://127.0.0.1:40991/gkemulticloud/v1/"
  compute_custom_endpoint       = "http://127.0.0.1:40991/compute/v1/"
}

# "full" sets every attribute and "bare" next to none.

resource "google_container_cluster" "this" {
  name                     = "pools"
  initial_node_count       = 1
  remove_default_node_pool = true
  deletion_protection      = false
}

resource "google_container_node_pool" "full" {
  name            = "full"
  project         = "parity-project"
  location        = "us-central1"
  cluster         = google_container_cluster.this.name
  deletion_policy = "DELETE"

  # The members of a pool that cannot change in place, apart from node_config and network_config.
  max_pods_per_node = 64

  placement_policy {
    type         = "COMPACT"
    policy_name  = "close"
    tpu_topology = "2x2x1"
  }

  queued_provisioning {
    enabled = true
  }
  # The members of a pool that change in place, apart from node_config and network_config.
  node_count     = 2
  node_locations = ["us-central1-a"]
  version        = "1.32.9-gke.400"

  autoscaling {
    min_node_count  = 1
    max_node_count  = 4
    location_policy = "BALANCED"
  }

  management {
    auto_repair  = true
    auto_upgrade = false
  }

  node_drain_config {
    respect_pdb_during_node_pool_deletion = true
  }

  upgrade_settings {
    strategy = "BLUE_GREEN"
    blue_green_settings {
      node_pool_soak_duration = "600s"
      standard_rollout_policy {
        batch_percentage    = 0.25
        batch_soak_duration = "60s"
      }
    }
  }

  network_config {
    enable_private_nodes = true

    # The members of network_config that cannot change in place.
    accelerator_network_profile = "auto"
    create_pod_range            = true
    pod_ipv4_cidr_block         = "10.20.0.0/20"
    pod_range                   = "own-pods"
    subnetwork                  = "projects/parity-project/regions/us-central1/subnetworks/nodes"

    additional_node_network_configs {
      network    = "storage"
      subnetwork = "storage-nodes"
    }

    additional_pod_network_configs {
      subnetwork          = "storage-nodes"
      secondary_pod_range = "storage-pods"
      max_pods_per_node   = 32
    }

    pod_cidr_overprovision_config {
      disabled = true
    }

    network_performance_config {
      total_egress_bandwidth_tier = "TIER_1"
    }
  }

  node_config {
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
    # The members of node_config that change in place, apart from machine and disks.
    image_type            = "COS_CONTAINERD"
    labels                = { pool = "general", snake_key = "kept" }
    logging_variant       = "MAX_THROUGHPUT"
    resource_labels       = { team = "platform", cost = "7" }
    resource_manager_tags = { "tagKeys/1" = "tagValues/10" }
    tags                  = ["web", "ssh"]

    containerd_config {
      private_registry_access_config {
        enabled = true
        certificate_authority_domain_config {
          fqdns = ["a.registry.example.com", "10.0.0.5:8443"]
          gcp_secret_manager_certificate_config {
            secret_uri = "projects/parity-project/secrets/ca/versions/1"
          }
        }
      }

      registry_hosts {
        server = "a.example.com"
        hosts {
          host          = "https://mirror-a.example.com"
          capabilities  = ["HOST_CAPABILITY_PULL", "HOST_CAPABILITY_RESOLVE"]
          dial_timeout  = "10s"
          override_path = true
          ca {
            gcp_secret_manager_secret_uri = "projects/parity-project/secrets/mirror-ca/versions/1"
          }
          client {
            cert {
              gcp_secret_manager_secret_uri = "projects/parity-project/secrets/cert/versions/1"
            }
            key {
              gcp_secret_manager_secret_uri = "projects/parity-project/secrets/key/versions/1"
            }
          }
          header {
            key   = "X-Mirror-a"
            value = ["a", "all"]
          }
        }
      }

      writable_cgroups {
        enabled = true
      }
    }

    fast_socket {
      enabled = true
    }

    gcfs_config {
      enabled = true
    }

    gvnic {
      enabled = true
    }

    kubelet_config {
      allowed_unsafe_sysctls                 = ["net.*", "kernel.msg*"]
      container_log_max_files                = 4
      container_log_max_size                 = "10Mi"
      cpu_cfs_quota                          = true
      cpu_cfs_quota_period                   = "50ms"
      cpu_manager_policy                     = "static"
      eviction_max_pod_grace_period_seconds  = 60
      image_gc_high_threshold_percent        = 80
      image_gc_low_threshold_percent         = 60
      image_maximum_gc_age                   = "1h"
      image_minimum_gc_age                   = "1m"
      insecure_kubelet_readonly_port_enabled = "TRUE"
      max_parallel_image_pulls               = 3
      pod_pids_limit                         = 2048
      single_process_oom_kill                = true
      eviction_minimum_reclaim {
        imagefs_available   = "1%"
        imagefs_inodes_free = "2%"
        memory_available    = "3%"
        nodefs_available    = "4%"
        nodefs_inodes_free  = "5%"
        pid_available       = "6%"
      }
      eviction_soft {
        imagefs_available   = "20%"
        imagefs_inodes_free = "21%"
        memory_available    = "100Mi"
        nodefs_available    = "23%"
        nodefs_inodes_free  = "24%"
        pid_available       = "25%"
      }
      eviction_soft_grace_period {
        imagefs_available   = "30s"
        imagefs_inodes_free = "31s"
        memory_available    = "32s"
        nodefs_available    = "33s"
        nodefs_inodes_free  = "34s"
        pid_available       = "35s"
      }
      memory_manager {
        policy = "Static"
      }
      topology_manager {
        policy = "restricted"
        scope  = "pod"
      }
    }

    linux_node_config {
      cgroup_mode                  = "CGROUP_MODE_V2"
      sysctls                      = { "net.core.somaxconn" = "4096", "net.ipv4.tcp_tw_reuse" = "1" }
      transparent_hugepage_defrag  = "TRANSPARENT_HUGEPAGE_DEFRAG_DEFER"
      transparent_hugepage_enabled = "TRANSPARENT_HUGEPAGE_ENABLED_ALWAYS"
      accurate_time_config {
        enable_ptp_kvm_time_sync = true
      }
      hugepages_config {
        hugepage_size_1g = 1
        hugepage_size_2m = 64
      }
      node_kernel_module_loading {
        policy = "ENFORCE_SIGNED_MODULES"
      }
      swap_config {
        enabled = true
        boot_disk_profile {
          swap_size_gib = 8
        }
        encryption_config {
          disabled = true
        }
      }
    }

    taint {
      key    = "dedicated"
      value  = "general"
      effect = "NO_SCHEDULE"
    }

    taint {
      key    = "burst"
      value  = "true"
      effect = "PREFER_NO_SCHEDULE"
    }

    windows_node_config {
      osversion = "OS_VERSION_LTSC2019"
    }

    workload_metadata_config {
      mode = "GKE_METADATA"
    }
    confidential_nodes {
      enabled                    = true
      confidential_instance_type = "SEV_SNP"
    }
  }

  timeouts {
    create = "30m"
    update = "10m"
    delete = "1h"
  }
}

resource "google_container_node_pool" "bare" {
  name               = "bare"
  cluster            = google_container_cluster.this.name
  initial_node_count = 1
  depends_on         = [google_container_node_pool.full]

  version = "1.32.9-gke.400"

  node_config {
    service_account = "default"
  }
}
