# A new secret, the overlay network with Cilium, a NAT gateway, and a rotation of the default pool.
# include: ../../fragments/common.hcl

resource "azurerm_kubernetes_cluster" "main" {
  name                = "main"
  location            = "westeurope"
  resource_group_name = "parity"
  dns_prefix          = "main"
  default_node_pool {
    name                         = "system"
    temporary_name_for_rotation  = "spare"
    node_count                   = 2
    vm_size                      = "Standard_D4_v5"
    only_critical_addons_enabled = true
    kubelet_config { container_log_max_line = 4 }
    linux_os_config { transparent_huge_page_enabled = "always" }
  }
  service_principal {
    client_id     = "00000000-0000-0000-0000-0000000000b1"
    client_secret = "second-secret"
  }
  network_profile {
    network_plugin      = "azure"
    network_plugin_mode = "overlay"
    network_policy      = "cilium"
    network_data_plane  = "cilium"
    outbound_type       = "managedNATGateway"
  }
  maintenance_window_node_os {
    frequency  = "Daily"
    interval   = 1
    duration   = 4
    start_date = "2030-01-01T00:00:00Z"
    start_time = "01:00"
  }
}
