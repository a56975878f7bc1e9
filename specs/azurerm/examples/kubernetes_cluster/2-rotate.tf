resource "azurerm_kubernetes_cluster" "example" {
  name                = "example"
  location            = "westeurope"
  resource_group_name = "example"
  dns_prefix          = "example"

  default_node_pool {
    name       = "system"
    node_count = 2
    vm_size    = "Standard_D8d_v5"

    # A new vm_size moves the workloads to a pool of this name and back.
    temporary_name_for_rotation = "systemtmp"
  }

  identity {
    type = "SystemAssigned"
  }
}
