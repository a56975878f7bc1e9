output "full" {
  value = { for name, value in google_container_node_pool.full : name => value if !contains(["timeouts"], name) }
}

output "bare" {
  value = { for name, value in google_container_node_pool.bare : name => value if !contains(["timeouts"], name) }
}
