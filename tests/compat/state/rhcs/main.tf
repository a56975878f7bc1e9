provider "rhcs" {
  url           = "http://127.0.0.1:43091"
  token_url     = "http://127.0.0.1:43091/sso/token"
  poll_interval = "10ms"
  token         = "e30.eyJ0eXAiOiJCZWFyZXIifQ.dummy"
}

resource "rhcs_cluster" "shop" {
  name                 = "shop-production-europe"
  domain_prefix        = "shop"
  product              = "osd"
  cloud_provider       = "aws"
  cloud_region         = "eu-west-1"
  version              = "openshift-v4.16.3"
  multi_az             = true
  availability_zones   = ["eu-west-1c", "eu-west-1a", "eu-west-1b"]
  compute_nodes        = 6
  compute_machine_type = "m6i.xlarge"
  wait                 = true

  ccs_enabled           = true
  aws_account_id        = "012345678901"
  aws_access_key_id     = "dummy-key-id"
  aws_secret_access_key = "dummy-key"
  aws_private_link      = true
  aws_subnet_ids        = ["subnet-c", "subnet-a", "subnet-b"]

  aws_additional_compute_security_group_ids       = ["sg-compute-2", "sg-compute-1"]
  aws_additional_infra_security_group_ids         = ["sg-infra"]
  aws_additional_control_plane_security_group_ids = ["sg-control"]

  machine_cidr = "10.40.0.0/16"
  service_cidr = "172.31.0.0/16"
  pod_cidr     = "10.132.0.0/14"
  host_prefix  = 24

  proxy = {
    http_proxy              = "http://plain.example:3128"
    https_proxy             = "http://secure.example:3128"
    no_proxy                = ".example,10.40.0.0/16"
    additional_trust_bundle = "dummy bundle\n"
  }

  properties = { owner = "shop", "example.com/note" = "naïve \"text\"" }
}

resource "rhcs_machine_pool" "spread" {
  cluster                 = rhcs_cluster.shop.id
  name                    = "spread"
  machine_type            = "r5.xlarge"
  replicas                = 3
  multi_availability_zone = true
  disk_size               = 2048
  labels                  = { tier = "web", stage = "prod" }

  aws_additional_security_group_ids = ["sg-pool"]
  aws_tags                          = { team = "shop" }

  taints = [
    { key = "tier", value = "web", schedule_type = "NoSchedule" },
    { key = "drain", value = "soon", schedule_type = "NoExecute" },
  ]
}

resource "rhcs_machine_pool" "spot" {
  cluster               = rhcs_cluster.shop.id
  name                  = "spot"
  machine_type          = "c5.2xlarge"
  subnet_id             = "subnet-a"
  autoscaling_enabled   = true
  min_replicas          = 0
  max_replicas          = 4
  use_spot_instances    = true
  max_spot_price        = 0.1
  ignore_deletion_error = true
  labels                = { tier = "batch" }
  taints                = [{ key = "spot", value = "true", schedule_type = "PreferNoSchedule" }]
}

# Spot instances at any price, and no nodes yet.
resource "rhcs_machine_pool" "zonal" {
  cluster            = rhcs_cluster.shop.id
  name               = "zonal"
  machine_type       = "m5.xlarge"
  availability_zone  = "eu-west-1b"
  replicas           = 0
  use_spot_instances = true
}

# With no zone given, a single-zone pool goes to the cluster's first.
resource "rhcs_machine_pool" "first_zone" {
  cluster                 = rhcs_cluster.shop.id
  name                    = "first-zone"
  machine_type            = "m5.xlarge"
  multi_availability_zone = false
  replicas                = 1
  autoscaling_enabled     = false
  use_spot_instances      = false
}
