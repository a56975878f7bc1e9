# A private cluster with two address families replaces it.
# include: ../../fragments/common.hcl

resource "azurerm_kubernetes_cluster" "main" {
  # include: private.hcl
}

resource "azurerm_kubernetes_cluster" "system_zone" {
  name                                = "other"
  location                            = "westeurope"
  resource_group_name                 = "parity"
  dns_prefix                          = "other"
  private_cluster_enabled             = true
  private_cluster_public_fqdn_enabled = true
  role_based_access_control_enabled   = false
  default_node_pool {
    name       = "system"
    node_count = 1
  }
  identity { type = "SystemAssigned" }
}

output "system_zone" {
  value     = azurerm_kubernetes_cluster.system_zone
  sensitive = true
}
