# Other values for set.hcl.
disable_l4_lb_firewall_reconciliation    = true
enable_cilium_clusterwide_network_policy = true
enable_fqdn_network_policy               = true
enable_intranode_visibility              = true
enable_l4_ilb_subsetting                 = true
enable_legacy_abac                       = true
enable_multi_networking                  = true
enable_shielded_nodes                    = true
in_transit_encryption_config             = "IN_TRANSIT_ENCRYPTION_INTER_NODE_TRANSPARENT"
min_master_version                       = "1.33.6-gke.200"
node_locations                           = ["us-central1-b", "us-central1-c"]
private_ipv6_google_access               = "PRIVATE_IPV6_GOOGLE_ACCESS_BIDIRECTIONAL"
resource_labels                          = { team = "cache" }

addons_config {
  cloudrun_config {
    disabled = false
  }
  horizontal_pod_autoscaling {
    disabled = false
  }
  http_load_balancing {
    disabled = false
  }
  network_policy_config {
    disabled = false
  }
  config_connector_config {
    enabled = true
  }
  dns_cache_config {
    enabled = true
  }
  gce_persistent_disk_csi_driver_config {
    enabled = true
  }
  gcp_filestore_csi_driver_config {
    enabled = true
  }
  gcs_fuse_csi_driver_config {
    enabled = true
  }
  gke_backup_agent_config {
    enabled = true
  }
  parallelstore_csi_driver_config {
    enabled = true
  }
  pod_snapshot_config {
    enabled = true
  }
  slice_controller_config {
    enabled = true
  }
  stateful_ha_config {
    enabled = true
  }
  lustre_csi_driver_config {
    enabled                   = true
    disable_multi_nic         = false
    enable_legacy_lustre_port = true
  }
  ray_operator_config {
    enabled = true
    ray_cluster_logging_config {
      enabled = false
    }
    ray_cluster_monitoring_config {
      enabled = true
    }
  }
}

anonymous_authentication_config {
  mode = "LIMITED"
}

authenticator_groups_config {
  security_group = "gke-security-groups@example.org"
}

binary_authorization {
  evaluation_mode = "PROJECT_SINGLETON_POLICY_ENFORCE"
}

cluster_autoscaling {
  enabled                       = true
  autoscaling_profile           = "BALANCED"
  default_compute_class_enabled = true
  auto_provisioning_locations   = ["us-central1-b", "us-central1-c"]
  resource_limits {
    resource_type = "cpu"
    minimum       = 2
    maximum       = 32
  }
  resource_limits {
    resource_type = "memory"
    maximum       = 128
  }
  auto_provisioning_defaults {
    disk_size        = 120
    disk_type        = "pd-balanced"
    image_type       = "COS_CONTAINERD"
    min_cpu_platform = "automatic"
    oauth_scopes     = ["https://www.googleapis.com/auth/logging.write"]
    service_account  = "nodes-b@parity-project.iam.gserviceaccount.com"
    management {
      auto_repair  = true
      auto_upgrade = false
    }
    shielded_instance_config {
      enable_integrity_monitoring = true
      enable_secure_boot          = false
    }
    upgrade_settings {
      strategy = "BLUE_GREEN"
      blue_green_settings {
        node_pool_soak_duration = "600s"
        standard_rollout_policy {
          batch_node_count    = 2
          batch_soak_duration = "60s"
        }
      }
    }
  }
}

control_plane_endpoints_config {
  dns_endpoint_config {
    allow_external_traffic    = true
    enable_k8s_certs_via_dns  = false
    enable_k8s_tokens_via_dns = true
  }
  ip_endpoints_config {
    enabled = true
  }
}

cost_management_config {
  enabled = true
}

database_encryption {
  state    = "ENCRYPTED"
  key_name = "projects/parity-project/locations/us-central1/keyRings/gke/cryptoKeys/etcd-b"
}

default_snat_status {
  disabled = true
}

dns_config {
  cluster_dns        = "CLOUD_DNS"
  cluster_dns_scope  = "VPC_SCOPE"
  cluster_dns_domain = "b.example"
}

enable_k8s_beta_apis {
  enabled_apis = ["resource.k8s.io/v1beta1/deviceclasses", "resource.k8s.io/v1beta1/resourceclaims"]
}

enterprise_config {
  desired_tier = "ENTERPRISE"
}

fleet {
  project = "fleet-b"
}

gateway_api_config {
  channel = "CHANNEL_EXPERIMENTAL"
}

gke_auto_upgrade_config {
  patch_mode = "ACCELERATED"
}

identity_service_config {
  enabled = true
}

ip_allocation_policy {
  stack_type                   = "IPV4_IPV6"
  cluster_secondary_range_name = "pods"
  additional_ip_ranges_config {
    subnetwork           = "projects/parity-project/regions/us-central1/subnetworks/extra"
    pod_ipv4_range_names = ["extra-b"]
    status               = "DRAINING"
  }
  additional_pod_ranges_config {
    pod_range_names = ["more-b", "more-c"]
  }
  auto_ipam_config {
    enabled = true
  }
  network_tier_config {
    network_tier = "NETWORK_TIER_PREMIUM"
  }
}

logging_config {
  enable_components = ["SYSTEM_COMPONENTS", "SCHEDULER", "WORKLOADS"]
}

maintenance_policy {
  recurring_window {
    start_time = "2026-01-04T02:00:00Z"
    end_time   = "2026-01-04T08:00:00Z"
    recurrence = "FREQ=DAILY"
  }
  disruption_budget {
    minor_version_disruption_interval = "5184000s"
    patch_version_disruption_interval = "1209600s"
  }
  maintenance_exclusion {
    exclusion_name = "holidays-b"
    start_time     = "2026-12-20T00:00:00Z"
    end_time       = "2027-01-02T00:00:00Z"
    exclusion_options {
      scope = "NO_MINOR_OR_NODE_UPGRADES"
    }
  }
  maintenance_exclusion {
    exclusion_name = "pinned"
    start_time     = "2026-02-01T00:00:00Z"
    exclusion_options {
      scope             = "NO_MINOR_UPGRADES"
      end_time_behavior = "UNTIL_END_OF_SUPPORT"
    }
  }
}

master_authorized_networks_config {
  gcp_public_cidrs_access_enabled      = true
  private_endpoint_enforcement_enabled = true
  cidr_blocks {
    cidr_block   = "10.2.0.0/16"
    display_name = "office-b"
  }
}

mesh_certificates {
  enable_certificates = true
}

monitoring_config {
  enable_components = ["SYSTEM_COMPONENTS", "HPA"]
  advanced_datapath_observability_config {
    enable_metrics = true
    enable_relay   = false
  }
  managed_prometheus {
    enabled = true
    auto_monitoring_config {
      scope = "NONE"
    }
  }
}

network_performance_config {
  total_egress_bandwidth_tier = "TIER_1"
}

network_policy {
  enabled  = true
  provider = "CALICO"
}

node_pool_auto_config {
  resource_manager_tags = { "tagKeys/2" = "tagValues/20" }
  linux_node_config {
    cgroup_mode = "CGROUP_MODE_V1"
    node_kernel_module_loading {
      policy = "DO_NOT_ENFORCE_SIGNED_MODULES"
    }
  }
  network_tags {
    tags = ["cache"]
  }
  node_kubelet_config {
    insecure_kubelet_readonly_port_enabled = "TRUE"
  }
}

node_pool_defaults {
  node_config_defaults {
    insecure_kubelet_readonly_port_enabled = "TRUE"
    logging_variant                        = "MAX_THROUGHPUT"
    containerd_config {
      # include: ../../fragments/containerd-changed.hcl
    }
    gcfs_config {
      enabled = true
    }
  }
}

notification_config {
  pubsub {
    enabled = true
    topic   = "projects/parity-project/topics/gke-b"
    filter {
      event_type = ["SECURITY_BULLETIN_EVENT", "UPGRADE_INFO_EVENT"]
    }
  }
}

pod_autoscaling {
  hpa_profile = "PERFORMANCE"
}

private_cluster_config {
  enable_private_endpoint = false
  enable_private_nodes    = true
  master_global_access_config {
    enabled = true
  }
}

rbac_binding_config {
  enable_insecure_binding_system_authenticated   = true
  enable_insecure_binding_system_unauthenticated = true
}

release_channel {
  channel = "RAPID"
}

resource_usage_export_config {
  enable_network_egress_metering       = true
  enable_resource_consumption_metering = true
  bigquery_destination {
    dataset_id = "usage_b"
  }
}

secret_manager_config {
  enabled = true
  rotation_config {
    enabled           = true
    rotation_interval = "300s"
  }
}

secret_sync_config {
  enabled = true
  rotation_config {
    enabled           = true
    rotation_interval = "360s"
  }
}

security_posture_config {
  mode               = "BASIC"
  vulnerability_mode = "VULNERABILITY_BASIC"
}

service_external_ips_config {
  enabled = true
}

vertical_pod_autoscaling {
  enabled = true
}

workload_identity_config {
  workload_pool = "parity-project.svc.id.goog"
}
