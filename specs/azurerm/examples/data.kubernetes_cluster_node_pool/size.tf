resource "azurerm_kubernetes_cluster" "example" {
  name                = "example"
  location            = "westeurope"
  resource_group_name = "example"
  dns_prefix          = "example"

  default_node_pool {
    name       = "system"
    node_count = 2
    vm_size    = "Standard_D4d_v5"
  }

  identity {
    type = "SystemAssigned"
  }
}

resource "azurerm_kubernetes_cluster_node_pool" "example" {
  name                  = "work"
  kubernetes_cluster_id = azurerm_kubernetes_cluster.example.id
  vm_size               = "Standard_D8d_v5"
  node_count            = 3
}

data "azurerm_kubernetes_cluster_node_pool" "example" {
  name                    = azurerm_kubernetes_cluster_node_pool.example.name
  kubernetes_cluster_name = azurerm_kubernetes_cluster.example.name
  resource_group_name     = azurerm_kubernetes_cluster.example.resource_group_name
}

output "nodes" {
  value = data.azurerm_kubernetes_cluster_node_pool.example.node_count
}
