output "default_pool" {
  value = google_container_cluster.default_pool.node_config[0].linux_node_config
}

output "inline" {
  value = google_container_cluster.inline.node_pool[0].node_config[0].linux_node_config
}

output "named" {
  value = google_container_node_pool.named.node_config
}

output "generated" {
  value = [startswith(google_container_node_pool.generated.name, "generated-"), length(google_container_node_pool.generated.name)]
}
