resource "opentelekomcloud_cce_cluster_v3" "example" {
  name                   = "shop"
  description            = "Storefront"
  cluster_type           = "VirtualMachine"
  flavor_id              = "cce.s1.small"
  vpc_id                 = "3f1c2a90-0000-4000-8000-000000000001"
  subnet_id              = "3f1c2a90-0000-4000-8000-000000000002"
  container_network_type = "overlay_l2"
  authentication_mode    = "rbac"

  # Keeps the administrator's key out of state.
  ignore_certificate_users_data = true
}

resource "opentelekomcloud_cce_node_pool_v3" "example" {
  cluster_id = opentelekomcloud_cce_cluster_v3.example.id
  name       = "web"
  flavor     = "s3.large.2"
  key_pair   = "shop-key"
  k8s_tags   = { tier = "web" }

  initial_node_count = 2
  scale_enable       = true
  min_node_count     = 1
  max_node_count     = 5

  root_volume {
    size       = 40
    volumetype = "SSD"
  }

  data_volumes {
    size       = 100
    volumetype = "SSD"
  }
}

data "opentelekomcloud_cce_node_pool_v3" "example" {
  cluster_id = opentelekomcloud_cce_cluster_v3.example.id
  name       = opentelekomcloud_cce_node_pool_v3.example.name
}
