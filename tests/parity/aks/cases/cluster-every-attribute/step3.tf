# Everything that can be removed is.
# include: ../../fragments/common.hcl

resource "azurerm_kubernetes_cluster" "main" {
  # include: ../../fragments/cluster-fixed.hcl
  image_cleaner_interval_hours = 96

  default_node_pool {
    name                         = "system"
    temporary_name_for_rotation  = "spare"
    only_critical_addons_enabled = true
    # include: ../../fragments/nodes-fixed.hcl
    # include: ../../fragments/nodes-machine.hcl
    node_labels = {}
    node_network_profile { node_public_ip_tags = { RoutingPreference = "Internet" } }
    upgrade_settings {
      drain_timeout_in_minutes  = 30
      max_surge                 = "2"
      undrainable_node_behavior = "Schedule"
    }
  }
  identity {
    type         = "UserAssigned"
    identity_ids = ["${local.identities}/two"]
  }
  api_server_access_profile {
    subnet_id                           = "${local.subnets}/api"
    virtual_network_integration_enabled = true
  }
  azure_active_directory_role_based_access_control { tenant_id = "00000000-0000-0000-0000-0000000000a0" }
  http_proxy_config { http_proxy = "http://other.invalid:80/" }
  network_profile {
    network_plugin     = "azure"
    network_data_plane = "cilium"
    load_balancer_profile { outbound_ip_prefix_ids = ["${local.home}/Microsoft.Network/publicIPPrefixes/out"] }
  }
  upgrade_override { force_upgrade_enabled = false }
  workload_autoscaler_profile { keda_enabled = false }
}
