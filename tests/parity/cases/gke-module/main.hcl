# The way that general-purpose modules write a private cluster: every argument is there, and those that the caller left
# out are "", 0, null or an empty collection.
resource "google_container_cluster" "this" {
  name                = "module"
  description         = ""
  project             = "parity-project"
  resource_labels     = local.labels
  location            = "us-central1"
  node_locations      = local.zones
  cluster_ipv4_cidr   = null
  network             = "projects/parity-project/global/networks/main"
  subnetwork          = "projects/parity-project/regions/us-central1/subnetworks/nodes"
  deletion_protection = false
  min_master_version  = null
  logging_service     = null
  monitoring_service  = null

  default_max_pods_per_node                = 110
  enable_shielded_nodes                    = true
  enable_kubernetes_alpha                  = false
  enable_tpu                               = false
  enable_intranode_visibility              = false
  enable_l4_ilb_subsetting                 = false
  enable_fqdn_network_policy               = null
  enable_cilium_clusterwide_network_policy = false
  disable_l4_lb_firewall_reconciliation    = null
  in_transit_encryption_config             = null
  datapath_provider                        = "DATAPATH_PROVIDER_UNSPECIFIED"
  remove_default_node_pool                 = local.grown

  network_policy {
    enabled  = local.grown
    provider = local.grown ? "CALICO" : null
  }
  release_channel { channel = "REGULAR" }
  default_snat_status { disabled = false }
  vertical_pod_autoscaling { enabled = local.grown }
  monitoring_config {
    enable_components = local.grown ? ["SYSTEM_COMPONENTS", "APISERVER"] : []
    managed_prometheus { enabled = local.grown }
    advanced_datapath_observability_config {
      enable_metrics = false
      enable_relay   = false
    }
  }
  cluster_autoscaling {
    enabled             = local.grown
    autoscaling_profile = "BALANCED"
    dynamic "auto_provisioning_defaults" {
      for_each = local.grown ? [1] : []
      content {
        service_account   = "nodes@parity-project.iam.gserviceaccount.com"
        oauth_scopes      = ["https://www.googleapis.com/auth/cloud-platform"]
        boot_disk_kms_key = null
        min_cpu_platform  = ""
        disk_size         = 100
        disk_type         = "pd-standard"
        image_type        = "COS_CONTAINERD"
        management {
          auto_repair  = true
          auto_upgrade = true
        }
        upgrade_settings {
          strategy        = "SURGE"
          max_surge       = 1
          max_unavailable = 0
        }
        shielded_instance_config {
          enable_secure_boot          = false
          enable_integrity_monitoring = true
        }
      }
    }
    dynamic "resource_limits" {
      for_each = local.grown ? { cpu = 32, memory = 128 } : {}
      content {
        resource_type = resource_limits.key
        minimum       = 0
        maximum       = resource_limits.value
      }
    }
  }
  dynamic "master_authorized_networks_config" {
    for_each = local.grown ? [1] : []
    content {
      gcp_public_cidrs_access_enabled = null
      cidr_blocks {
        cidr_block   = "10.0.0.0/8"
        display_name = ""
      }
    }
  }
  master_auth {
    client_certificate_config { issue_client_certificate = false }
  }
  addons_config {
    http_load_balancing { disabled = false }
    horizontal_pod_autoscaling { disabled = false }
    network_policy_config { disabled = !local.grown }
    dns_cache_config { enabled = false }
    gcp_filestore_csi_driver_config { enabled = false }
    gce_persistent_disk_csi_driver_config { enabled = true }
    gke_backup_agent_config { enabled = false }
    config_connector_config { enabled = false }
  }
  security_posture_config {
    mode               = "DISABLED"
    vulnerability_mode = "VULNERABILITY_DISABLED"
  }
  ip_allocation_policy {
    cluster_secondary_range_name  = "pods"
    services_secondary_range_name = "services"
    stack_type                    = "IPV4"
  }
  maintenance_policy {
    daily_maintenance_window { start_time = "05:00" }
  }
  database_encryption {
    key_name = ""
    state    = "DECRYPTED"
  }
  workload_identity_config { workload_pool = "parity-project.svc.id.goog" }
  mesh_certificates { enable_certificates = false }
  notification_config {
    pubsub {
      enabled = false
      topic   = ""
    }
  }
  private_cluster_config {
    enable_private_endpoint     = false
    enable_private_nodes        = true
    master_ipv4_cidr_block      = null
    private_endpoint_subnetwork = null
    master_global_access_config { enabled = true }
  }
  node_pool_defaults {
    node_config_defaults {
      logging_variant = null
      gcfs_config { enabled = false }
    }
  }

  node_pool {
    name               = "default-pool"
    initial_node_count = 0
    management {
      auto_repair  = true
      auto_upgrade = true
    }
    node_config {
      image_type                  = "COS_CONTAINERD"
      machine_type                = "e2-medium"
      min_cpu_platform            = ""
      enable_confidential_storage = false
      disk_type                   = null
      service_account             = "nodes@parity-project.iam.gserviceaccount.com"
      tags                        = ["gke-module", "gke-module-default-pool"]
      logging_variant             = "DEFAULT"
      boot_disk_kms_key           = ""
      metadata                    = { disable-legacy-endpoints = "true" }
      workload_metadata_config { mode = "GKE_METADATA" }
      shielded_instance_config {
        enable_secure_boot          = false
        enable_integrity_monitoring = true
      }
    }
  }

  lifecycle {
    ignore_changes = [node_pool, initial_node_count, resource_labels["asmv"]]
  }
  timeouts {
    create = "45m"
    update = "45m"
    delete = "45m"
  }
}

resource "google_container_node_pool" "this" {
  for_each = local.pools

  name               = each.key
  project            = "parity-project"
  location           = "us-central1"
  node_locations     = null
  cluster            = google_container_cluster.this.name
  version            = ""
  initial_node_count = each.value.autoscaling ? 1 : null
  max_pods_per_node  = null
  node_count         = each.value.autoscaling ? null : 2

  dynamic "autoscaling" {
    for_each = each.value.autoscaling ? [1] : []
    content {
      min_node_count       = 1
      max_node_count       = 100
      location_policy      = null
      total_min_node_count = null
      total_max_node_count = null
    }
  }
  network_config {
    pod_range            = null
    enable_private_nodes = true
  }
  management {
    auto_repair  = true
    auto_upgrade = true
  }
  upgrade_settings {
    strategy        = "SURGE"
    max_surge       = 1
    max_unavailable = 0
  }
  node_config {
    image_type                  = "COS_CONTAINERD"
    machine_type                = each.value.machine
    min_cpu_platform            = ""
    enable_confidential_storage = false
    labels                      = { cluster_name = "module", node_pool = each.key }
    resource_labels             = local.labels
    resource_manager_tags       = {}
    metadata                    = { cluster_name = "module", node_pool = each.key, disable-legacy-endpoints = true }
    tags                        = ["gke-module", "gke-module-${each.key}"]
    logging_variant             = "DEFAULT"
    local_ssd_count             = 0
    disk_size_gb                = 100
    disk_type                   = "pd-standard"
    service_account             = "nodes@parity-project.iam.gserviceaccount.com"
    preemptible                 = false
    spot                        = false
    oauth_scopes                = ["https://www.googleapis.com/auth/cloud-platform"]
    boot_disk_kms_key           = ""
    storage_pools               = []

    gcfs_config { enabled = false }
    workload_metadata_config { mode = "GKE_METADATA" }
    shielded_instance_config {
      enable_secure_boot          = false
      enable_integrity_monitoring = true
    }
    dynamic "guest_accelerator" {
      for_each = each.value.gpus > 0 ? [1] : []
      content {
        type               = "nvidia-l4"
        count              = each.value.gpus
        gpu_partition_size = null
      }
    }
    dynamic "taint" {
      for_each = each.value.gpus > 0 ? [1] : []
      content {
        effect = "PREFER_NO_SCHEDULE"
        key    = "accelerated"
        value  = ""
      }
    }
    dynamic "kubelet_config" {
      for_each = local.grown ? [1] : []
      content {
        cpu_manager_policy                     = "static"
        cpu_cfs_quota                          = null
        cpu_cfs_quota_period                   = null
        insecure_kubelet_readonly_port_enabled = "FALSE"
        pod_pids_limit                         = 0
      }
    }
    dynamic "linux_node_config" {
      for_each = local.grown ? [1] : []
      content {
        sysctls     = { "net.core.somaxconn" = "4096" }
        cgroup_mode = null
      }
    }
  }

  lifecycle {
    ignore_changes = [initial_node_count]
  }
}

output "cluster" {
  sensitive = true
  value     = { for name, value in google_container_cluster.this : name => value if !contains(["node_config", "node_pool"], name) }
}

output "pools" {
  value = google_container_node_pool.this
}
