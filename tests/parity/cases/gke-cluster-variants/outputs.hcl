# Other cases pin the pools.
output "routes" {
  sensitive = true
  value     = { for name, value in google_container_cluster.routes : name => value if !contains(["node_config", "node_pool", "timeouts"], name) }
}

output "cidrs" {
  sensitive = true
  value     = { for name, value in google_container_cluster.cidrs : name => value if !contains(["node_config", "node_pool", "timeouts"], name) }
}

output "named" {
  sensitive = true
  value     = { for name, value in google_container_cluster.named : name => value if !contains(["node_config", "node_pool", "timeouts"], name) }
}

output "autopilot" {
  sensitive = true
  value     = { for name, value in google_container_cluster.autopilot : name => value if !contains(["node_config", "node_pool", "timeouts"], name) }
}
