# The members of network_config that cannot change in place.
accelerator_network_profile = "auto"
create_pod_range            = true
pod_ipv4_cidr_block         = "10.20.0.0/20"
pod_range                   = "own-pods"
subnetwork                  = "projects/parity-project/regions/us-central1/subnetworks/nodes"

additional_node_network_configs {
  network    = "storage"
  subnetwork = "storage-nodes"
}

additional_pod_network_configs {
  subnetwork          = "storage-nodes"
  secondary_pod_range = "storage-pods"
  max_pods_per_node   = 32
}

pod_cidr_overprovision_config {
  disabled = true
}
