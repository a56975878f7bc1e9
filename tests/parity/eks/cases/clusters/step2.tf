# Every kind of update at once, which EKS takes only one by one.
# include: common.hcl

resource "aws_eks_cluster" "wide" {
  name                      = "wide"
  role_arn                  = "${local.role}/cluster"
  version                   = "1.33"
  force_update_version      = true
  deletion_protection       = true
  enabled_cluster_log_types = ["scheduler", "api"]
  tags                      = { team = "b", "new key" = "" }
  access_config {
    authentication_mode                         = "API_AND_CONFIG_MAP"
    bootstrap_cluster_creator_admin_permissions = true
  }
  compute_config {
    enabled       = true
    node_pools    = ["system", "general-purpose"]
    node_role_arn = "${local.role}/node"
  }
  kubernetes_network_config {
    service_ipv4_cidr = "10.100.0.0/16"
    elastic_load_balancing {
      enabled = true
    }
  }
  storage_config {
    block_storage {
      enabled = true
    }
  }
  control_plane_scaling_config {
    tier = "tier-2xl"
  }
  encryption_config {
    resources = ["secrets"]
    provider {
      key_arn = "arn:aws:kms:us-west-2:123456789012:key/2"
    }
  }
  remote_network_config {
    remote_node_networks {
      cidrs = ["172.16.0.0/18", "10.64.0.0/20"]
    }
    remote_pod_networks {
      cidrs = ["192.168.0.0/20"]
    }
  }
  upgrade_policy {
    support_type = "STANDARD"
  }
  zonal_shift_config {
    enabled = true
  }
  vpc_config {
    subnet_ids              = ["subnet-c", "subnet-a"]
    security_group_ids      = ["sg-2", "sg-1"]
    endpoint_private_access = true
    public_access_cidrs     = ["203.0.113.0/24", "198.51.100.0/24"]
  }
}

resource "aws_eks_cluster" "auto" {
  name                          = "auto"
  role_arn                      = "${local.role}/cluster"
  bootstrap_self_managed_addons = false
  deletion_protection           = false
  access_config {
    authentication_mode = "API"
  }
  compute_config {
    enabled = true
  }
  encryption_config {
    resources = ["secrets"]
    provider {
      key_arn = "arn:aws:kms:us-west-2:123456789012:key/1"
    }
  }
  zonal_shift_config {
    enabled = false
  }
  vpc_config {
    subnet_ids              = local.subnets
    endpoint_private_access = true
    endpoint_public_access  = false
  }
}

resource "aws_eks_cluster" "plain" {
  name     = "plain"
  role_arn = "${local.role}/cluster"
  tags     = {}
  vpc_config {
    subnet_ids = local.subnets
  }
}
