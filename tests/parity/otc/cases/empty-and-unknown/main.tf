# Empty values, as modules pass them, and values that only the apply knows.
resource "opentelekomcloud_cce_cluster_v3" "bare" {
  name                   = "bare"
  cluster_type           = "VirtualMachine"
  flavor_id              = "cce.s1.small"
  vpc_id                 = "3f1c2a90-0000-4000-8000-000000000001"
  subnet_id              = "3f1c2a90-0000-4000-8000-000000000002"
  container_network_type = "overlay_l2"
  kube_proxy_mode        = "IPVS"
  description            = ""
  cluster_version        = ""
  eip                    = ""
  labels                 = {}
  multi_az               = false
  no_addons              = false
}

locals {
  phase = lower(opentelekomcloud_cce_cluster_v3.bare.status)
}

resource "opentelekomcloud_cce_node_pool_v3" "late" {
  cluster_id         = opentelekomcloud_cce_cluster_v3.bare.id
  name               = "late"
  flavor             = "s3.large.2"
  key_pair           = local.phase
  initial_node_count = length(opentelekomcloud_cce_cluster_v3.bare.installed_addons)
  security_group_ids = [opentelekomcloud_cce_cluster_v3.bare.security_group_node]
  k8s_tags           = { phase = local.phase }
  user_tags          = {}
  preinstall         = ""
  agency_name        = ""
  docker_base_size   = 0

  # The API hides these while autoscaling is off.
  scale_enable   = false
  min_node_count = 1
  max_node_count = 3

  root_volume {
    size       = 40
    volumetype = "SSD"
    kms_id     = ""
  }

  dynamic "data_volumes" {
    for_each = opentelekomcloud_cce_cluster_v3.bare.installed_addons
    content {
      size       = 100
      volumetype = "SSD"
    }
  }
}
