# Settings are switched off or left out. `auto` is replaced for losing its encryption, and `plain` for moving.
# include: common.hcl

resource "aws_eks_cluster" "wide" {
  name                = "wide"
  role_arn            = "${local.role}/cluster"
  deletion_protection = false
  compute_config {
    enabled = false
  }
  kubernetes_network_config {
    elastic_load_balancing {
      enabled = false
    }
  }
  storage_config {
    block_storage {
      enabled = false
    }
  }
  encryption_config {
    resources = ["secrets"]
    provider {
      key_arn = "arn:aws:kms:us-west-2:123456789012:key/2"
    }
  }
  remote_network_config {
    remote_node_networks {
      cidrs = ["172.16.0.0/18"]
    }
  }
  zonal_shift_config {
    enabled = false
  }
  vpc_config {
    subnet_ids = ["subnet-c", "subnet-a"]
  }
}

resource "aws_eks_cluster" "auto" {
  name                          = "auto"
  role_arn                      = "${local.role}/cluster"
  bootstrap_self_managed_addons = false
  access_config {
    authentication_mode = "API"
  }
  vpc_config {
    subnet_ids = local.subnets
  }
}

resource "aws_eks_cluster" "plain" {
  name     = "plain"
  region   = "us-east-2"
  role_arn = "${local.role}/cluster"
  vpc_config {
    subnet_ids = local.subnets
  }
}
