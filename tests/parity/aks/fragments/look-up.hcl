data "azurerm_kubernetes_cluster" "main" {
  name                = azurerm_kubernetes_cluster.main.name
  resource_group_name = azurerm_kubernetes_cluster.main.resource_group_name
}

output "looked_up" {
  value     = data.azurerm_kubernetes_cluster.main
  sensitive = true
}
