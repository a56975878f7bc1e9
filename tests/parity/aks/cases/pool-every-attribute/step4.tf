# include: cluster.hcl

resource "azurerm_kubernetes_cluster_node_pool" "wide" {
  temporary_name_for_rotation = "spare"
  # include: rotated.hcl
}
