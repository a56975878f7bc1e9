# Everything that can change in place does.
# include: cluster.hcl

resource "azurerm_kubernetes_cluster_node_pool" "wide" {
  name                  = "wide"
  kubernetes_cluster_id = azurerm_kubernetes_cluster.main.id
  workload_runtime      = "WasmWasi"
  # include: ../../fragments/nodes-fixed.hcl
  # include: ../../fragments/nodes-machine.hcl
  # include: ../../fragments/nodes-changed.hcl
}
