# What must stay of set.hcl: removing these two replaces the cluster.
enable_fqdn_network_policy = true

enable_k8s_beta_apis {
  enabled_apis = ["resource.k8s.io/v1beta1/deviceclasses"]
}

# Without these the real provider sends an invalid update.
in_transit_encryption_config = "IN_TRANSIT_ENCRYPTION_DISABLED"

dns_config {
  cluster_dns = "PLATFORM_DEFAULT"
}

secret_manager_config {
  enabled = false
}

# Without this it sends nothing, and its plan never settles.
network_performance_config {
  total_egress_bandwidth_tier = "TIER_1"
}
