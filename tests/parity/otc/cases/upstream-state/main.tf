resource "opentelekomcloud_cce_cluster_v3" "old" {
  name                   = "old-cluster"
  cluster_type           = "VirtualMachine"
  cluster_version        = "v1.25"
  flavor_id              = "cce.s1.small"
  vpc_id                 = "3f1c2a90-0000-4000-8000-000000000001"
  subnet_id              = "3f1c2a90-0000-4000-8000-000000000002"
  container_network_type = "overlay_l2"
}

resource "opentelekomcloud_cce_node_pool_v3" "old" {
  cluster_id         = opentelekomcloud_cce_cluster_v3.old.id
  name               = "old-pool"
  flavor             = "s3.large.2"
  initial_node_count = 1
  key_pair           = "old-key"
  preinstall         = "echo before\n"
  postinstall        = base64encode("echo after\n")

  storage = <<-JSON
    {
      "storageSelectors": [{ "storageType": "evs", "name": "cceUse" }],
      "storageGroups": [{ "selectorNames": ["cceUse"], "name": "vgpaas", "virtualSpaces": [{ "size": "100%", "name": "runtime" }] }]
    }
  JSON

  root_volume {
    size       = 40
    volumetype = "SSD"
  }

  data_volumes {
    size       = 100
    volumetype = "SSD"
  }
}
