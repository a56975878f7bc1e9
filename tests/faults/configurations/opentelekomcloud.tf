resource "opentelekomcloud_cce_cluster_v3" "LANE" {
  name                   = "demo"
  description            = "Step STEP"
  cluster_type           = "VirtualMachine"
  flavor_id              = "cce.s1.small"
  vpc_id                 = "3f1c2a90-0000-4000-8000-000000000001"
  subnet_id              = "3f1c2a90-0000-4000-8000-000000000002"
  container_network_type = "overlay_l2"
}

resource "opentelekomcloud_cce_node_pool_v3" "LANE" {
  cluster_id         = opentelekomcloud_cce_cluster_v3.LANE.id
  name               = "extra"
  flavor             = "s3.large.2"
  initial_node_count = STEP
  password           = "planted-in-a-resource"

  root_volume {
    size       = 40
    volumetype = "SSD"
  }

  data_volumes {
    size       = 100
    volumetype = "SSD"
  }
}
