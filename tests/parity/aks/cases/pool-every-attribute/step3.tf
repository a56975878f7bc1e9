# must-fail: `temporary_name_for_rotation` must be specified
# include: cluster.hcl

resource "azurerm_kubernetes_cluster_node_pool" "wide" {
  # include: rotated.hcl
}
