provider "opentelekomcloud" {
  auth_url           = "http://127.0.0.1:40037/iam/v3"
  cce_addon_endpoint = "http://127.0.0.1:40037/addons"
  poll_interval      = "10ms"
  domain_name        = "OTC-EU-DE-00000000001000000001"
  tenant_name        = "eu-de_shop"
  user_name          = "alice"
  password           = "parity-password"
}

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
