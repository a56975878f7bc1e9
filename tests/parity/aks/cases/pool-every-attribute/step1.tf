# include: cluster.hcl

resource "azurerm_kubernetes_cluster_node_pool" "wide" {
  name                  = "wide"
  kubernetes_cluster_id = azurerm_kubernetes_cluster.main.id
  mode                  = "System"
  node_taints           = ["a=b:NoSchedule", "c=d:NoExecute"]
  # include: ../../fragments/nodes-fixed.hcl
  # include: ../../fragments/nodes-machine.hcl
  # include: ../../fragments/nodes-set.hcl
  timeouts {
    create = "10m"
    read   = "1m"
    update = "10m"
    delete = "10m"
  }
}

data "azurerm_kubernetes_cluster_node_pool" "these" {
  for_each                = { wide = azurerm_kubernetes_cluster_node_pool.wide.name, windows = azurerm_kubernetes_cluster_node_pool.windows.name }
  name                    = each.value
  kubernetes_cluster_name = azurerm_kubernetes_cluster.main.name
  resource_group_name     = "parity"
}

output "looked_up" {
  value = data.azurerm_kubernetes_cluster_node_pool.these
}
