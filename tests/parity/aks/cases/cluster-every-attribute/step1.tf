# include: ../../fragments/common.hcl
# include: ../../fragments/look-up.hcl

resource "azurerm_kubernetes_cluster" "main" {
  # include: ../../fragments/cluster-fixed.hcl
  ai_toolchain_operator_enabled       = true
  automatic_upgrade_channel           = "patch"
  azure_policy_enabled                = true
  cost_analysis_enabled               = true
  custom_ca_trust_certificates_base64 = ["b25l", "dHdv"]
  http_application_routing_enabled    = true
  image_cleaner_enabled               = true
  image_cleaner_interval_hours        = 48
  kubernetes_version                  = "1.32.9"
  local_account_disabled              = true
  node_os_upgrade_channel             = "SecurityPatch"
  open_service_mesh_enabled           = true
  run_command_enabled                 = false
  sku_tier                            = "Premium"
  support_plan                        = "AKSLongTermSupport"
  tags                                = { cost = "1", owner = "a" }
  workload_identity_enabled           = true

  default_node_pool {
    name                         = "system"
    type                         = "VirtualMachineScaleSets"
    only_critical_addons_enabled = true
    # include: ../../fragments/nodes-fixed.hcl
    # include: ../../fragments/nodes-machine.hcl
    # include: ../../fragments/nodes-set.hcl
  }
  identity {
    type         = "UserAssigned"
    identity_ids = ["${local.identities}/one"]
  }
  aci_connector_linux { subnet_name = "one" }
  api_server_access_profile {
    authorized_ip_ranges                = ["192.0.2.0/24", "198.51.100.7/32"]
    subnet_id                           = "${local.subnets}/api"
    virtual_network_integration_enabled = true
  }
  auto_scaler_profile {
    balance_similar_node_groups                   = true
    daemonset_eviction_for_empty_nodes_enabled    = true
    daemonset_eviction_for_occupied_nodes_enabled = false
    empty_bulk_delete_max                         = "50"
    expander                                      = "least-waste"
    ignore_daemonsets_utilization_enabled         = true
    max_graceful_termination_sec                  = 15
    max_node_provisioning_time                    = "10m"
    max_unready_nodes                             = 0
    max_unready_percentage                        = 12.5
    new_pod_scale_up_delay                        = "90s"
    scale_down_delay_after_add                    = "11m"
    scale_down_delay_after_delete                 = "12s"
    scale_down_delay_after_failure                = "13m"
    scale_down_unneeded                           = "14m"
    scale_down_unready                            = "16m"
    scale_down_utilization_threshold              = "0.6"
    scan_interval                                 = "60s"
    skip_nodes_with_local_storage                 = true
    skip_nodes_with_system_pods                   = false
  }
  azure_active_directory_role_based_access_control {
    admin_group_object_ids = ["00000000-0000-0000-0000-0000000000a1"]
    azure_rbac_enabled     = true
    tenant_id              = "00000000-0000-0000-0000-0000000000a0"
  }
  bootstrap_profile {
    artifact_source       = "Cache"
    container_registry_id = "${local.home}/Microsoft.ContainerRegistry/registries/cache"
  }
  confidential_computing { sgx_quote_helper_enabled = true }
  http_proxy_config {
    http_proxy  = "http://proxy.invalid:80/"
    https_proxy = "http://proxy.invalid:443/"
    no_proxy    = ["localhost", "internal.invalid"]
    trusted_ca  = "cHJveHk="
  }
  ingress_application_gateway {
    gateway_name = "gateway"
    subnet_cidr  = "10.225.0.0/16"
  }
  key_management_service {
    key_vault_key_id         = "https://parity.vault.azure.net/keys/etcd/1"
    key_vault_network_access = "Private"
  }
  key_vault_secrets_provider {
    secret_rotation_enabled  = true
    secret_rotation_interval = "5m"
  }
  maintenance_window {
    allowed {
      day   = "Monday"
      hours = [10, 2]
    }
    allowed {
      day   = "Friday"
      hours = [0]
    }
    not_allowed {
      start = "2030-01-01T00:00:00Z"
      end   = "2030-01-02T03:00:00+01:00"
    }
  }
  maintenance_window_auto_upgrade {
    frequency   = "RelativeMonthly"
    interval    = 2
    duration    = 4
    day_of_week = "Tuesday"
    week_index  = "First"
    start_date  = "2030-02-01T00:00:00Z"
    start_time  = "07:00"
    utc_offset  = "+01:00"
    not_allowed {
      start = "2030-03-01T00:00:00Z"
      end   = "2030-03-05T00:00:00Z"
    }
  }
  maintenance_window_node_os {
    frequency    = "AbsoluteMonthly"
    interval     = 1
    duration     = 5
    day_of_month = 15
    start_time   = "08:00"
    utc_offset   = "-05:00"
  }
  microsoft_defender { log_analytics_workspace_id = "${local.workspaces}/one" }
  monitor_metrics {
    annotations_allowed = "pods=[team]"
    labels_allowed      = "pods=[app]"
  }
  network_profile {
    network_plugin     = "azure"
    network_mode       = "transparent"
    network_policy     = "cilium"
    network_data_plane = "cilium"
    dns_service_ip     = "10.1.0.10"
    service_cidr       = "10.1.0.0/16"
    load_balancer_sku  = "standard"
    outbound_type      = "loadBalancer"
    advanced_networking {
      observability_enabled = true
      security_enabled      = true
    }
    load_balancer_profile {
      backend_pool_type         = "NodeIP"
      idle_timeout_in_minutes   = 10
      managed_outbound_ip_count = 2
      outbound_ports_allocated  = 8000
    }
  }
  node_provisioning_profile {
    mode               = "Manual"
    default_node_pools = "None"
  }
  oms_agent {
    log_analytics_workspace_id      = "${local.workspaces}/one"
    msi_auth_for_monitoring_enabled = true
  }
  service_mesh_profile {
    mode                             = "Istio"
    revisions                        = ["asm-1-26"]
    internal_ingress_gateway_enabled = true
    certificate_authority {
      key_vault_id           = "${local.home}/Microsoft.KeyVault/vaults/mesh"
      cert_chain_object_name = "chain"
      cert_object_name       = "certificate"
      key_object_name        = "key"
      root_cert_object_name  = "root"
    }
  }
  storage_profile {
    blob_driver_enabled         = true
    disk_driver_enabled         = false
    file_driver_enabled         = false
    snapshot_controller_enabled = false
  }
  upgrade_override {
    force_upgrade_enabled = true
    effective_until       = "2030-01-01T00:00:00Z"
  }
  web_app_routing {
    dns_zone_ids             = ["${local.home}/Microsoft.Network/dnsZones/example.invalid"]
    default_nginx_controller = "Internal"
  }
  windows_profile {
    admin_username = "operator"
    admin_password = "first-Passw0rd!"
    license        = "Windows_Server"
    gmsa {
      dns_server  = "10.1.0.4"
      root_domain = "one.invalid"
    }
  }
  workload_autoscaler_profile {
    keda_enabled                    = true
    vertical_pod_autoscaler_enabled = true
  }
}
