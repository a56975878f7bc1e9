name                  = "wide"
kubernetes_cluster_id = azurerm_kubernetes_cluster.main.id
# include: ../../fragments/nodes-fixed.hcl
vm_size          = "Standard_D8s_v5"
vnet_subnet_id   = "${local.subnets}/others"
snapshot_id      = "${local.home}/Microsoft.ContainerService/snapshots/newer"
node_labels      = {}
workload_runtime = "WasmWasi"
kubelet_config { container_log_max_line = 9 }
linux_os_config { transparent_huge_page_enabled = "never" }
node_network_profile { node_public_ip_tags = { RoutingPreference = "Internet" } }
upgrade_settings {
  drain_timeout_in_minutes  = 30
  max_unavailable           = "1"
  undrainable_node_behavior = "Schedule"
}
