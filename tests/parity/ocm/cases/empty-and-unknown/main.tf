# Empty values, and values that only the apply knows.
resource "rhcs_cluster" "bare" {
  name             = "bare"
  product          = "osd"
  cloud_provider   = "aws"
  cloud_region     = "us-east-1"
  aws_private_link = false
  ccs_enabled      = false
  aws_subnet_ids   = []
  properties       = {}
  proxy            = { http_proxy = "", additional_trust_bundle = "dummy bundle" }
}

locals {
  yes = rhcs_cluster.bare.state == "ready"
}

resource "rhcs_cluster" "late" {
  name           = "late"
  product        = "osd"
  cloud_provider = "aws"
  cloud_region   = "us-east-1"
  version        = rhcs_cluster.bare.version
  properties     = { peer = rhcs_cluster.bare.domain_prefix }
  proxy          = local.yes ? { http_proxy = "http://proxy.example:3128" } : null
}

resource "rhcs_machine_pool" "late" {
  cluster             = rhcs_cluster.bare.id
  name                = "late"
  machine_type        = rhcs_cluster.bare.compute_machine_type
  autoscaling_enabled = local.yes
  min_replicas        = local.yes ? 0 : null
  max_replicas        = rhcs_cluster.bare.compute_nodes
  replicas            = local.yes ? null : 1
  labels              = { empty = "", peer = rhcs_cluster.bare.domain_prefix }
  taints              = [{ key = rhcs_cluster.bare.domain_prefix, value = "", schedule_type = "NoSchedule" }]
  aws_tags            = {}

  aws_additional_security_group_ids = []
}
