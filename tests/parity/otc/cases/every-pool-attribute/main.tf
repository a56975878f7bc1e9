resource "opentelekomcloud_cce_cluster_v3" "home" {
  name                   = "home"
  cluster_type           = "VirtualMachine"
  flavor_id              = "cce.s1.small"
  vpc_id                 = "3f1c2a90-0000-4000-8000-000000000001"
  subnet_id              = "3f1c2a90-0000-4000-8000-000000000002"
  container_network_type = "overlay_l2"
}

resource "opentelekomcloud_cce_node_pool_v3" "scaled" {
  cluster_id             = opentelekomcloud_cce_cluster_v3.home.id
  name                   = "scaled"
  flavor                 = "s3.xlarge.4"
  os                     = "Ubuntu 22.04"
  runtime                = "docker"
  availability_zone      = "eu-de-02"
  key_pair               = "shop-key"
  subnet_id              = "3f1c2a90-0000-4000-8000-000000000008"
  security_group_ids     = ["sg-two", "sg-one"]
  server_group_reference = "3f1c2a90-0000-4000-8000-000000000006"
  agency_name            = "shop-nodes"
  max_pods               = 32

  docker_base_size           = 30
  docker_lvm_config_override = "dockerThinpool=vgpaas/90%VG"

  initial_node_count       = 2
  scale_enable             = true
  min_node_count           = 1
  max_node_count           = 6
  scale_down_cooldown_time = 10
  priority                 = 3

  root_volume {
    size          = 50
    volumetype    = "SSD"
    kms_id        = "root-key"
    extend_params = { resourceSpecType = "fast" }
  }

  data_volumes {
    size          = 200
    volumetype    = "SAS"
    kms_id        = "data-key"
    extend_params = { useType = "docker" }
  }

  data_volumes {
    size       = 100
    volumetype = "SSD"
  }

  storage = <<-JSON
    {
      "storageSelectors": [{ "storageType": "evs", "name": "cceUse", "matchLabels": { "size": "200" } }],
      "storageGroups": [{
        "name": "vgpaas", "selectorNames": ["cceUse"], "cceManaged": true,
        "virtualSpaces": [{ "size": "100%", "name": "runtime" }]
      }]
    }
  JSON

  preinstall  = "echo before\n"
  postinstall = base64encode("echo after\n")

  k8s_tags  = { "example.com/tier" = "web", stage = "prod" }
  user_tags = { team = "shop", cost_center = "4711" }

  taints {
    key    = "tier"
    value  = "web"
    effect = "NoSchedule"
  }

  taints {
    key    = "drain"
    value  = "soon"
    effect = "NoExecute"
  }

  timeouts {
    create  = "40m"
    update  = "20m"
    delete  = "20m"
    default = "20m"
  }
}

# A password, the deprecated `extend_param`, which is never sent, and no nodes yet.
resource "opentelekomcloud_cce_node_pool_v3" "fixed" {
  cluster_id         = opentelekomcloud_cce_cluster_v3.home.id
  name               = "fixed"
  flavor             = "s3.large.2"
  password           = "Dummy-password-1"
  initial_node_count = 0
  k8s_tags           = { tier = "batch" }

  root_volume {
    size         = 40
    volumetype   = "SAS"
    extend_param = "unused"
  }

  data_volumes {
    size         = 100
    volumetype   = "SAS"
    extend_param = "unused"
  }

  taints {
    key    = "batch"
    value  = "true"
    effect = "PreferNoSchedule"
  }
}
