provider "google" {
  project                       = "parity-project"
  region                        = "us-central1"
  zone                          = "us-central1-a"
  access_token                  = "parity-token"
  poll_interval                 = "10ms"
  universe_domain               = "parity.invalid"
  container_custom_endpoint     = "http://127.0.0.1:41547/container/v1/"
  container_aws_custom_endpoint = "http://127.0.0.1:41547/gkemulticloud/v1/"
  compute_custom_endpoint       = "http://127.0.0.1:41547/compute/v1/"
}

# "full" sets nearly every attribute and "bare" next to none.
resource "google_container_cluster" "full" {
  name                = "full"
  initial_node_count  = 1
  deletion_policy     = "DELETE"
  deletion_protection = false

  # Top-level attributes and blocks that cannot change in place.
  project                   = "other-project"
  location                  = "us-central1"
  description               = "Every attribute"
  datapath_provider         = "ADVANCED_DATAPATH"
  default_max_pods_per_node = 64
  enable_kubernetes_alpha   = true
  enable_tpu                = true
  network                   = "main"
  networking_mode           = "VPC_NATIVE"
  subnetwork                = "nodes"

  confidential_nodes {
    enabled                    = true
    confidential_instance_type = "TDX"
  }

  master_auth {
    client_certificate_config {
      issue_client_certificate = true
    }
  }
  # Everything on a standard cluster that changes in place, switched on.
  disable_l4_lb_firewall_reconciliation    = true
  enable_cilium_clusterwide_network_policy = true
  enable_fqdn_network_policy               = true
  enable_intranode_visibility              = true
  enable_l4_ilb_subsetting                 = true
  enable_legacy_abac                       = true
  enable_multi_networking                  = true
  enable_shielded_nodes                    = false
  in_transit_encryption_config             = "IN_TRANSIT_ENCRYPTION_INTER_NODE_TRANSPARENT"
  min_master_version                       = "1.32.9-gke.400"
  node_locations                           = ["us-central1-a", "us-central1-b"]
  private_ipv6_google_access               = "PRIVATE_IPV6_GOOGLE_ACCESS_TO_GOOGLE"
  resource_labels                          = { team = "platform", cost_center = "7" }

  addons_config {
    cloudrun_config {
      disabled           = false
      load_balancer_type = "LOAD_BALANCER_TYPE_INTERNAL"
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
      disable_multi_nic         = true
      enable_legacy_lustre_port = true
    }
    ray_operator_config {
      enabled = true
      ray_cluster_logging_config {
        enabled = true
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
    security_group = "gke-security-groups@example.com"
  }

  binary_authorization {
    evaluation_mode = "PROJECT_SINGLETON_POLICY_ENFORCE"
  }

  cluster_autoscaling {
    enabled                       = true
    autoscaling_profile           = "OPTIMIZE_UTILIZATION"
    default_compute_class_enabled = true
    auto_provisioning_locations   = ["us-central1-a"]
    resource_limits {
      resource_type = "cpu"
      minimum       = 1
      maximum       = 16
    }
    resource_limits {
      resource_type = "memory"
      maximum       = 64
    }
    auto_provisioning_defaults {
      disk_size        = 60
      disk_type        = "pd-ssd"
      image_type       = "UBUNTU_CONTAINERD"
      min_cpu_platform = "AMD Milan"
      oauth_scopes     = ["https://www.googleapis.com/auth/cloud-platform"]
      service_account  = "nodes-a@parity-project.iam.gserviceaccount.com"
      management {
        auto_repair  = true
        auto_upgrade = true
      }
      shielded_instance_config {
        enable_integrity_monitoring = false
        enable_secure_boot          = true
      }
      upgrade_settings {
        strategy        = "SURGE"
        max_surge       = 2
        max_unavailable = 1
      }
    }
  }

  control_plane_endpoints_config {
    dns_endpoint_config {
      allow_external_traffic    = true
      enable_k8s_certs_via_dns  = true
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
    key_name = "projects/parity-project/locations/us-central1/keyRings/gke/cryptoKeys/etcd-a"
  }

  default_snat_status {
    disabled = true
  }

  dns_config {
    cluster_dns                   = "CLOUD_DNS"
    cluster_dns_scope             = "CLUSTER_SCOPE"
    cluster_dns_domain            = "a.example"
    additive_vpc_scope_dns_domain = "vpc.example"
  }

  enable_k8s_beta_apis {
    enabled_apis = ["resource.k8s.io/v1beta1/deviceclasses"]
  }

  enterprise_config {
    desired_tier = "ENTERPRISE"
  }

  fleet {
    project         = "fleet-a"
    membership_type = "LIGHTWEIGHT"
  }

  gateway_api_config {
    channel = "CHANNEL_STANDARD"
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
      pod_ipv4_range_names = ["extra-a"]
      status               = "ACTIVE"
    }
    additional_pod_ranges_config {
      pod_range_names = ["more-a", "more-b"]
    }
    auto_ipam_config {
      enabled = true
    }
    network_tier_config {
      network_tier = "NETWORK_TIER_STANDARD"
    }
  }

  logging_config {
    enable_components = ["SYSTEM_COMPONENTS", "APISERVER"]
  }

  maintenance_policy {
    recurring_window {
      start_time = "2026-01-03T01:00:00Z"
      end_time   = "2026-01-03T09:00:00Z"
      recurrence = "FREQ=WEEKLY;BYDAY=SA,SU"
    }
    disruption_budget {
      minor_version_disruption_interval = "2592000s"
      patch_version_disruption_interval = "604800s"
    }
    maintenance_exclusion {
      exclusion_name = "holidays-a"
      start_time     = "2026-12-20T00:00:00Z"
      end_time       = "2027-01-01T00:00:00Z"
      exclusion_options {
        scope = "NO_UPGRADES"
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
      cidr_block   = "10.1.0.0/16"
      display_name = "office-a"
    }
    cidr_blocks {
      cidr_block = "192.168.0.0/24"
    }
  }

  mesh_certificates {
    enable_certificates = true
  }

  monitoring_config {
    enable_components = ["SYSTEM_COMPONENTS", "APISERVER"]
    advanced_datapath_observability_config {
      enable_metrics = true
      enable_relay   = true
    }
    managed_prometheus {
      enabled = true
      auto_monitoring_config {
        scope = "ALL"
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
    resource_manager_tags = { "tagKeys/1" = "tagValues/10" }
    linux_node_config {
      cgroup_mode = "CGROUP_MODE_V2"
      node_kernel_module_loading {
        policy = "ENFORCE_SIGNED_MODULES"
      }
    }
    network_tags {
      tags = ["web", "ssh"]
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
      gcfs_config {
        enabled = true
      }
    }
  }

  notification_config {
    pubsub {
      enabled = true
      topic   = "projects/parity-project/topics/gke-a"
      filter {
        event_type = ["UPGRADE_EVENT", "UPGRADE_INFO_EVENT"]
      }
    }
  }

  pod_autoscaling {
    hpa_profile = "NONE"
  }

  private_cluster_config {
    enable_private_endpoint = true
    enable_private_nodes    = true
    master_global_access_config {
      enabled = true
    }
  }

  rbac_binding_config {
    enable_insecure_binding_system_authenticated   = true
    enable_insecure_binding_system_unauthenticated = false
  }

  release_channel {
    channel = "STABLE"
  }

  resource_usage_export_config {
    enable_network_egress_metering       = true
    enable_resource_consumption_metering = false
    bigquery_destination {
      dataset_id = "usage_a"
    }
  }

  secret_manager_config {
    enabled = true
    rotation_config {
      enabled           = true
      rotation_interval = "120s"
    }
  }

  secret_sync_config {
    enabled = true
    rotation_config {
      enabled           = true
      rotation_interval = "180s"
    }
  }

  security_posture_config {
    mode               = "ENTERPRISE"
    vulnerability_mode = "VULNERABILITY_ENTERPRISE"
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

# Other cases pin the pools.
