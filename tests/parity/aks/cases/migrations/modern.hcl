name                = "main"
location            = "westeurope"
resource_group_name = "parity"
dns_prefix          = "main"
oidc_issuer_enabled = true
default_node_pool {
  name                         = "system"
  only_critical_addons_enabled = true
  kubelet_config { container_log_max_files = 4 }
  linux_os_config { transparent_huge_page = "always" }
}
identity { type = "SystemAssigned" }
maintenance_window_node_os {
  frequency   = "Weekly"
  interval    = 1
  duration    = 4
  day_of_week = "Sunday"
  start_time  = "01:00"
}
ingress_application_gateway { subnet_id = "${local.subnets}/gateway" }
network_profile {
  network_plugin      = "azure"
  network_plugin_mode = "overlay"
  network_policy      = "cilium"
  network_data_plane  = "cilium"
  outbound_type       = "managedNATGateway"
  nat_gateway_profile {
    idle_timeout_in_minutes   = 10
    managed_outbound_ip_count = 3
  }
}
