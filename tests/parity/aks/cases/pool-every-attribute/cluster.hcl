# include: ../../fragments/common.hcl

resource "azurerm_kubernetes_cluster" "main" {
  name                = "main"
  location            = "westeurope"
  resource_group_name = "parity"
  dns_prefix          = "main"
  default_node_pool {
    name       = "system"
    node_count = 1
  }
  identity { type = "SystemAssigned" }
}

resource "azurerm_kubernetes_cluster_node_pool" "windows" {
  name                  = "win"
  kubernetes_cluster_id = azurerm_kubernetes_cluster.main.id
  os_type               = "Windows"
  priority              = "Spot"
  eviction_policy       = "Delete"
  spot_max_price        = 0.25
  windows_profile { outbound_nat_enabled = false }
}

output "pools" {
  value = [azurerm_kubernetes_cluster_node_pool.windows, azurerm_kubernetes_cluster_node_pool.wide]
}
