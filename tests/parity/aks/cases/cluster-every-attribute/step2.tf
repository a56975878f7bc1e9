# Everything that can change in place does.
# include: ../../fragments/common.hcl

resource "azurerm_kubernetes_cluster" "main" {
  # include: ../../fragments/cluster-fixed.hcl
  automatic_upgrade_channel           = "node-image"
  azure_policy_enabled                = false
  custom_ca_trust_certificates_base64 = ["dGhyZWU="]
  http_application_routing_enabled    = false
  image_cleaner_enabled               = false
  image_cleaner_interval_hours        = 96
  kubernetes_version                  = "1.33"
  sku_tier                            = "Standard"
  tags                                = { owner = "b" }

  default_node_pool {
    name                         = "system"
    only_critical_addons_enabled = true
    # include: ../../fragments/nodes-fixed.hcl
    # include: ../../fragments/nodes-machine.hcl
    # include: ../../fragments/nodes-changed.hcl
  }
  identity {
    type         = "UserAssigned"
    identity_ids = ["${local.identities}/two"]
  }
  aci_connector_linux { subnet_name = "two" }
  api_server_access_profile {
    subnet_id                           = "${local.subnets}/api"
    virtual_network_integration_enabled = true
  }
  auto_scaler_profile { scan_interval = "20s" }
  azure_active_directory_role_based_access_control {
    admin_group_object_ids = ["00000000-0000-0000-0000-0000000000a2"]
  }
  bootstrap_profile { artifact_source = "Direct" }
  confidential_computing { sgx_quote_helper_enabled = false }
  http_proxy_config { http_proxy = "http://other.invalid:80/" }
  ingress_application_gateway { gateway_id = "${local.home}/Microsoft.Network/applicationGateways/own" }
  key_management_service { key_vault_key_id = "https://parity.vault.azure.net/keys/etcd/2" }
  key_vault_secrets_provider { secret_rotation_enabled = false }
  maintenance_window {
    allowed {
      day   = "Sunday"
      hours = [3]
    }
  }
  maintenance_window_auto_upgrade {
    frequency    = "AbsoluteMonthly"
    interval     = 3
    duration     = 6
    day_of_month = 1
    start_date   = "2030-04-01T00:00:00Z"
    start_time   = "09:00"
  }
  maintenance_window_node_os {
    frequency   = "RelativeMonthly"
    interval    = 2
    duration    = 5
    day_of_week = "Saturday"
    week_index  = "Last"
    start_time  = "08:00"
    not_allowed {
      start = "2030-03-01T00:00:00Z"
      end   = "2030-03-05T00:00:00Z"
    }
  }
  microsoft_defender { log_analytics_workspace_id = "${local.workspaces}/two" }
  monitor_metrics {}
  network_profile {
    network_plugin     = "azure"
    network_policy     = "cilium"
    network_data_plane = "cilium"
    advanced_networking { observability_enabled = true }
    load_balancer_profile { outbound_ip_address_ids = ["${local.home}/Microsoft.Network/publicIPAddresses/out"] }
  }
  node_provisioning_profile { mode = "Auto" }
  oms_agent { log_analytics_workspace_id = "${local.workspaces}/two" }
  service_mesh_profile {
    mode                             = "Istio"
    revisions                        = ["asm-1-26", "asm-1-27"]
    external_ingress_gateway_enabled = true
  }
  storage_profile { file_driver_enabled = false }
  upgrade_override { force_upgrade_enabled = false }
  web_app_routing { dns_zone_ids = [] }
  windows_profile {
    admin_username = "operator"
    admin_password = "second-Passw0rd!"
    gmsa {
      dns_server  = "10.1.0.5"
      root_domain = "two.invalid"
    }
  }
  workload_autoscaler_profile { vertical_pod_autoscaler_enabled = true }
}
