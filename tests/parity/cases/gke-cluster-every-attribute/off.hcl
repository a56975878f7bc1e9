# set.hcl with each member switched off or emptied, and the blocks kept.
disable_l4_lb_firewall_reconciliation    = false
enable_cilium_clusterwide_network_policy = false
enable_fqdn_network_policy               = true
enable_intranode_visibility              = false
enable_l4_ilb_subsetting                 = true
enable_legacy_abac                       = false
enable_multi_networking                  = false
enable_shielded_nodes                    = false
in_transit_encryption_config             = "IN_TRANSIT_ENCRYPTION_DISABLED"
min_master_version                       = "1.33.4-gke.100"
node_locations                           = ["us-central1-c"]
private_ipv6_google_access               = "PRIVATE_IPV6_GOOGLE_ACCESS_DISABLED"
resource_labels                          = {}

addons_config {
  cloudrun_config {
    disabled = true
  }
  horizontal_pod_autoscaling {
    disabled = true
  }
  http_load_balancing {
    disabled = true
  }
  network_policy_config {
    disabled = true
  }
  config_connector_config {
    enabled = false
  }
  dns_cache_config {
    enabled = false
  }
  gce_persistent_disk_csi_driver_config {
    enabled = false
  }
  gcp_filestore_csi_driver_config {
    enabled = false
  }
  gcs_fuse_csi_driver_config {
    enabled = false
  }
  gke_backup_agent_config {
    enabled = false
  }
  parallelstore_csi_driver_config {
    enabled = false
  }
  pod_snapshot_config {
    enabled = false
  }
  slice_controller_config {
    enabled = false
  }
  stateful_ha_config {
    enabled = false
  }
  lustre_csi_driver_config {
    enabled                   = false
    disable_multi_nic         = false
    enable_legacy_lustre_port = false
  }
  ray_operator_config {
    enabled = false
    ray_cluster_logging_config {
      enabled = false
    }
    ray_cluster_monitoring_config {
      enabled = false
    }
  }
}

anonymous_authentication_config {
  mode = "ENABLED"
}

authenticator_groups_config {
  security_group = ""
}

binary_authorization {
  evaluation_mode = "DISABLED"
}

cluster_autoscaling {
  enabled                       = false
  autoscaling_profile           = "BALANCED"
  default_compute_class_enabled = false
}

control_plane_endpoints_config {
  dns_endpoint_config {
    allow_external_traffic    = false
    enable_k8s_certs_via_dns  = false
    enable_k8s_tokens_via_dns = false
  }
  ip_endpoints_config {
    enabled = true
  }
}

cost_management_config {
  enabled = false
}

database_encryption {
  state = "DECRYPTED"
}

default_snat_status {
  disabled = false
}

dns_config {
  cluster_dns = "PLATFORM_DEFAULT"
}

enable_k8s_beta_apis {
  enabled_apis = ["resource.k8s.io/v1beta1/deviceclasses", "resource.k8s.io/v1beta1/resourceclaims"]
}

enterprise_config {
  desired_tier = "STANDARD"
}

fleet {}

gateway_api_config {
  channel = "CHANNEL_DISABLED"
}

gke_auto_upgrade_config {
  patch_mode = "ACCELERATED"
}

identity_service_config {
  enabled = false
}

ip_allocation_policy {
  stack_type                   = "IPV4"
  cluster_secondary_range_name = "pods"
  auto_ipam_config {
    enabled = false
  }
  network_tier_config {
    network_tier = "NETWORK_TIER_DEFAULT"
  }
}

logging_config {
  enable_components = []
}

maintenance_policy {
  daily_maintenance_window {
    start_time = "03:00"
  }
}

master_authorized_networks_config {
  gcp_public_cidrs_access_enabled      = false
  private_endpoint_enforcement_enabled = false
}

mesh_certificates {
  enable_certificates = false
}

monitoring_config {
  enable_components = []
  advanced_datapath_observability_config {
    enable_metrics = false
    enable_relay   = false
  }
  managed_prometheus {
    enabled = false
    auto_monitoring_config {
      scope = "NONE"
    }
  }
}

network_performance_config {
  total_egress_bandwidth_tier = "TIER_1"
}

network_policy {
  enabled = false
}

node_pool_auto_config {
  resource_manager_tags = {}
  linux_node_config {
    cgroup_mode = "CGROUP_MODE_V1"
    node_kernel_module_loading {
      policy = "DO_NOT_ENFORCE_SIGNED_MODULES"
    }
  }
  network_tags {
    tags = []
  }
  node_kubelet_config {
    insecure_kubelet_readonly_port_enabled = "FALSE"
  }
}

node_pool_defaults {
  node_config_defaults {
    insecure_kubelet_readonly_port_enabled = "FALSE"
    logging_variant                        = "DEFAULT"
    containerd_config {
      private_registry_access_config {
        enabled = false
      }
      writable_cgroups {
        enabled = false
      }
    }
    gcfs_config {
      enabled = false
    }
  }
}

notification_config {
  pubsub {
    enabled = false
  }
}

pod_autoscaling {
  hpa_profile = "NONE"
}

private_cluster_config {
  enable_private_endpoint = false
  enable_private_nodes    = false
  master_global_access_config {
    enabled = false
  }
}

rbac_binding_config {
  enable_insecure_binding_system_authenticated   = false
  enable_insecure_binding_system_unauthenticated = false
}

release_channel {
  channel = "UNSPECIFIED"
}

resource_usage_export_config {
  enable_network_egress_metering       = false
  enable_resource_consumption_metering = false
  bigquery_destination {
    dataset_id = "usage_b"
  }
}

secret_manager_config {
  enabled = false
  rotation_config {
    enabled           = false
    rotation_interval = "300s"
  }
}

secret_sync_config {
  enabled = false
  rotation_config {
    enabled           = false
    rotation_interval = "360s"
  }
}

security_posture_config {
  mode               = "DISABLED"
  vulnerability_mode = "VULNERABILITY_DISABLED"
}

service_external_ips_config {
  enabled = false
}

vertical_pod_autoscaling {
  enabled = false
}

workload_identity_config {
  workload_pool = ""
}
