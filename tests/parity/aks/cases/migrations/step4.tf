# must-fail: cannot be disabled
# include: ../../fragments/common.hcl

resource "azurerm_kubernetes_cluster" "main" {
  # include: modern.hcl
}
