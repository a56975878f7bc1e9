resource "azurerm_kubernetes_cluster" "LANE" {
  name                = "demo"
  location            = "westeurope"
  resource_group_name = "faults"
  dns_prefix          = "demo"
  tags                = { step = "STEP" }
  default_node_pool {
    name                        = "system"
    node_count                  = 1
    vm_size                     = "Standard_DSTEP_v2"
    temporary_name_for_rotation = STEP == 2 ? "systemtmp" : null
  }
  service_principal {
    client_id     = "application"
    client_secret = "planted-in-a-resource-STEP"
  }
  maintenance_window {
    allowed {
      day   = "Monday"
      hours = [STEP]
    }
  }
}

resource "azurerm_kubernetes_cluster_node_pool" "LANE" {
  name                        = "extra"
  kubernetes_cluster_id       = azurerm_kubernetes_cluster.LANE.id
  node_count                  = STEP
  vm_size                     = "Standard_DSTEP_v2"
  temporary_name_for_rotation = STEP == 2 ? "extratmp" : null
}
