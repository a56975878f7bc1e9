# Everything but etag and timeouts, so that the recording also pins what unset attributes read as.
output "cluster" {
  value = { for name, value in google_container_aws_cluster.this : name => value if !contains(["etag", "timeouts"], name) }
}

output "pool" {
  value = { for name, value in google_container_aws_node_pool.this : name => value if !contains(["etag", "timeouts"], name) }
}
