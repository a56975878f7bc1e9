locals {
  vpc    = "3f1c2a90-0000-4000-8000-000000000001"
  subnet = "3f1c2a90-0000-4000-8000-000000000002"
}

resource "opentelekomcloud_cce_cluster_v3" "main" {
  region          = "eu-de"
  name            = "main"
  description     = "The first description"
  cluster_type    = "VirtualMachine"
  cluster_version = "v1.27"
  flavor_id       = "cce.s2.large"
  billing_mode    = 0
  multi_az        = true

  vpc_id                  = local.vpc
  subnet_id               = local.subnet
  security_group_id       = "sg-own"
  container_network_type  = "vpc-router"
  container_network_cidr  = "172.20.0.0/16"
  kubernetes_svc_ip_range = "10.250.0.0/16"
  kube_proxy_mode         = "ipvs"
  eip                     = "192.0.2.10"

  enable_volume_encryption = true
  authentication_mode      = "authenticating_proxy"

  authenticating_proxy {
    ca          = "dummy CA"
    cert        = base64encode("dummy certificate")
    private_key = "dummy key"
  }

  labels      = { stage = "prod" }
  annotations = { owner = "shop" }
  # `multi_az` wins over clusterAZ.
  extend_param = { "alpha.cce/fixPoolMask" = "25", clusterAZ = "eu-de-01" }

  delete_efs = "true"
  delete_eni = "false"
  delete_evs = "try"
  delete_net = "true"
  delete_obs = "try"
  delete_sfs = "false"

  timeouts {
    create = "45m"
    delete = "40m"
  }
}

resource "opentelekomcloud_cce_cluster_v3" "turbo" {
  name                   = "turbo"
  cluster_type           = "VirtualMachine"
  flavor_id              = "cce.s1.small"
  vpc_id                 = local.vpc
  subnet_id              = local.subnet
  container_network_type = "eni"
  eni_subnet_id          = "3f1c2a90-0000-4000-8000-000000000005"
  eni_subnet_cidr        = "192.168.64.0/20"
  authentication_mode    = "rbac"
  no_addons              = true
  delete_all_storage     = "try"
  delete_all_network     = "false"
}

resource "opentelekomcloud_cce_cluster_v3" "metal" {
  name                    = "metal"
  cluster_type            = "BareMetal"
  flavor_id               = "cce.s1.medium"
  billing_mode            = 1
  vpc_id                  = local.vpc
  subnet_id               = local.subnet
  highway_subnet_id       = "3f1c2a90-0000-4000-8000-000000000007"
  container_network_type  = "underlay_ipvlan"
  authenticating_proxy_ca = "dummy CA"

  ignore_addons                    = true
  ignore_certificate_clusters_data = true
  ignore_certificate_users_data    = true
}
