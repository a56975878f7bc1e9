# Top-level attributes and blocks that cannot change in place.
project                   = "other-project"
location                  = "us-central1"
description               = "Every attribute"
datapath_provider         = "ADVANCED_DATAPATH"
default_max_pods_per_node = 64
enable_kubernetes_alpha   = true
enable_tpu                = true
network                   = "main"
networking_mode           = "VPC_NATIVE"
subnetwork                = "nodes"

confidential_nodes {
  enabled                    = true
  confidential_instance_type = "TDX"
}

master_auth {
  client_certificate_config {
    issue_client_certificate = true
  }
}
