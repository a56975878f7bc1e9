# A cluster as they used to be made: a service principal and kubenet.
# include: ../../fragments/common.hcl
# include: ../../fragments/look-up.hcl

resource "azurerm_kubernetes_cluster" "main" {
  name                = "main"
  location            = "westeurope"
  resource_group_name = "parity"
  dns_prefix          = "main"
  kubernetes_version  = data.azurerm_kubernetes_service_versions.older.latest_version
  default_node_pool {
    name       = "system"
    node_count = 1
    vm_size    = "Standard_D2_v2"
  }
  service_principal {
    client_id     = "00000000-0000-0000-0000-0000000000b1"
    client_secret = "first-secret"
  }
  network_profile { network_plugin = "kubenet" }
}

data "azurerm_kubernetes_service_versions" "older" {
  location       = "West Europe"
  version_prefix = "1.32"
}

data "azurerm_kubernetes_service_versions" "all" {
  for_each        = { with_previews = null, without = false }
  location        = "westeurope"
  include_preview = each.value
}

output "versions" {
  value = [data.azurerm_kubernetes_service_versions.older, data.azurerm_kubernetes_service_versions.all]
}
