# include: common.hcl

resource "aws_eks_cluster" "wide" {
  name                      = "wide"
  role_arn                  = "${local.role}/cluster"
  version                   = "1.32"
  enabled_cluster_log_types = ["audit", "api"]
  tags                      = { team = "a", old = "yes" }
  access_config {
    authentication_mode                         = "CONFIG_MAP"
    bootstrap_cluster_creator_admin_permissions = true
  }
  kubernetes_network_config {
    service_ipv4_cidr = "10.100.0.0/16"
  }
  upgrade_policy {
    support_type = "EXTENDED"
  }
  vpc_config {
    subnet_ids         = local.subnets
    security_group_ids = ["sg-1"]
  }
}

resource "aws_eks_cluster" "auto" {
  name                          = "auto"
  role_arn                      = "${local.role}/cluster"
  bootstrap_self_managed_addons = false
  deletion_protection           = true
  access_config {
    authentication_mode = "API"
  }
  compute_config {
    enabled       = true
    node_pools    = ["system"]
    node_role_arn = "${local.role}/node"
  }
  kubernetes_network_config {
    ip_family = "ipv6"
    elastic_load_balancing {
      enabled = true
    }
  }
  storage_config {
    block_storage {
      enabled = true
    }
  }
  encryption_config {
    resources = ["secrets"]
    provider {
      key_arn = "arn:aws:kms:us-west-2:123456789012:key/1"
    }
  }
  remote_network_config {
    remote_node_networks {
      cidrs = ["172.16.0.0/18"]
    }
  }
  zonal_shift_config {
    enabled = true
  }
  control_plane_scaling_config {
    tier = "tier-xl"
  }
  vpc_config {
    subnet_ids          = local.subnets
    public_access_cidrs = ["203.0.113.0/24"]
  }
}

resource "aws_eks_cluster" "plain" {
  name     = "plain"
  role_arn = "${local.role}/cluster"
  vpc_config {
    subnet_ids = local.subnets
  }
}
