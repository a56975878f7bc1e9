# Other cases pin the pools.
output "full" {
  sensitive = true
  value     = { for name, value in google_container_cluster.full : name => value if !contains(["node_config", "node_pool", "timeouts"], name) }
}

output "bare" {
  sensitive = true
  value     = { for name, value in google_container_cluster.bare : name => value if !contains(["node_config", "node_pool", "timeouts"], name) }
}
