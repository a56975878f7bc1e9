locals {
  home       = "/subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/shared/providers"
  subnets    = "${local.home}/Microsoft.Network/virtualNetworks/main/subnets"
  identities = "${local.home}/Microsoft.ManagedIdentity/userAssignedIdentities"
  workspaces = "${local.home}/Microsoft.OperationalInsights/workspaces"
}

output "cluster" {
  value     = azurerm_kubernetes_cluster.main
  sensitive = true
}
