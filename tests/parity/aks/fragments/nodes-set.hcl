auto_scaling_enabled = true
max_count            = 5
min_count            = 2
node_labels          = { team = "a", tier = "gold" }
orchestrator_version = "1.32.9"
os_sku               = "Ubuntu"
scale_down_mode      = "Deallocate"
tags                 = { cost = "1", owner = "a" }
workload_runtime     = "OCIContainer"
node_network_profile {
  application_security_group_ids = ["${local.home}/Microsoft.Network/applicationSecurityGroups/a"]
  node_public_ip_tags            = { RoutingPreference = "Internet" }
  allowed_host_ports {
    port_start = 8001
    port_end   = 8002
    protocol   = "UDP"
  }
}
upgrade_settings {
  drain_timeout_in_minutes      = 20
  max_surge                     = "10%"
  node_soak_duration_in_minutes = 5
  undrainable_node_behavior     = "Cordon"
}
