node_count           = 4
node_labels          = { team = "b" }
orchestrator_version = "1.33"
os_sku               = "AzureLinux"
tags                 = { owner = "b" }
node_network_profile {
  node_public_ip_tags = { RoutingPreference = "Internet" }
  allowed_host_ports {
    port_start = 53
    port_end   = 53
    protocol   = "TCP"
  }
  allowed_host_ports {
    port_start = 8001
    port_end   = 8002
    protocol   = "UDP"
  }
}
upgrade_settings {
  drain_timeout_in_minutes  = 30
  max_surge                 = "2"
  undrainable_node_behavior = "Schedule"
}
