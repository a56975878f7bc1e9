# On to a managed identity and Entra, in place.
# include: ../../fragments/common.hcl

resource "azurerm_kubernetes_cluster" "main" {
  # include: modern.hcl
  azure_active_directory_role_based_access_control { admin_group_object_ids = ["00000000-0000-0000-0000-0000000000a1"] }
}
