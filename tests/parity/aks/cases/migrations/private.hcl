name                       = "main"
location                   = "westeurope"
resource_group_name        = "parity"
private_cluster_enabled    = true
dns_prefix_private_cluster = "main"
private_dns_zone_id        = "${local.home}/Microsoft.Network/privateDnsZones/privatelink.westeurope.azmk8s.io"
default_node_pool {
  name                 = "system"
  auto_scaling_enabled = true
  min_count            = 1
  max_count            = 3
}
identity {
  type         = "UserAssigned"
  identity_ids = ["${local.identities}/one"]
}
network_profile {
  network_plugin      = "azure"
  network_plugin_mode = "overlay"
  ip_versions         = ["IPv4", "IPv6"]
  pod_cidr            = "10.8.0.0/16"
  pod_cidrs           = ["10.8.0.0/16", "fd00:8::/64"]
  service_cidrs       = ["10.0.0.0/16", "fd00:9::/108"]
  dns_service_ip      = "10.0.0.10"
  load_balancer_profile {
    managed_outbound_ip_count   = 1
    managed_outbound_ipv6_count = 2
  }
}
