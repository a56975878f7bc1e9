# Empty blocks and values, and values that equal their defaults.
# include: common.hcl

resource "aws_eks_cluster" "empty" {
  name                      = "empty"
  role_arn                  = "${local.role}/cluster"
  region                    = "us-west-2"
  enabled_cluster_log_types = []
  deletion_protection       = false
  force_update_version      = false
  tags                      = { stage = "test" }
  access_config {}
  compute_config {
    enabled = false
  }
  kubernetes_network_config {
    ip_family = "ipv4"
  }
  upgrade_policy {}
  zonal_shift_config {
    enabled = false
  }
  vpc_config {
    subnet_ids         = local.subnets
    security_group_ids = []
  }
}

resource "aws_eks_cluster" "late" {
  name     = "late"
  role_arn = "${local.role}/cluster"

  vpc_config {
    subnet_ids = local.subnets
  }
}

resource "aws_eks_node_group" "empty" {
  cluster_name         = aws_eks_cluster.main.id
  node_group_name      = "empty"
  node_role_arn        = "${local.role}/node"
  subnet_ids           = local.subnets
  labels               = {}
  force_update_version = false
  taint {
    key    = "a"
    value  = ""
    effect = "NO_SCHEDULE"
  }
  node_repair_config {}
  remote_access {
    ec2_ssh_key               = "admin"
    source_security_group_ids = []
  }
  scaling_config {
    min_size     = 1
    desired_size = 1
    max_size     = 1
  }
}

resource "aws_eks_node_group" "typed" {
  cluster_name    = aws_eks_cluster.main.id
  node_group_name = "typed"
  node_role_arn   = "${local.role}/node"
  subnet_ids      = local.subnets
  instance_types  = ["m5.large", "c5.large"]
  scaling_config {
    min_size     = 1
    desired_size = 1
    max_size     = 1
  }
}

resource "aws_eks_node_group" "templated" {
  cluster_name    = aws_eks_cluster.main.id
  node_group_name = "templated"
  node_role_arn   = "${local.role}/node"
  subnet_ids      = local.subnets
  version         = "1.32"
  launch_template {
    name    = "nodes"
    version = "1"
  }
  scaling_config {
    min_size     = 1
    desired_size = 1
    max_size     = 1
  }
}

resource "aws_eks_node_group" "unnamed" {
  cluster_name  = aws_eks_cluster.main.id
  node_role_arn = "${local.role}/node"
  subnet_ids    = local.subnets

  scaling_config {
    min_size     = 1
    desired_size = 1
    max_size     = 1
  }
}

resource "aws_eks_addon" "coredns" {
  cluster_name         = aws_eks_cluster.main.id
  addon_name           = "coredns"
  configuration_values = "{\"a\": 1}"
  preserve             = false
}

resource "aws_eks_access_entry" "empty" {
  cluster_name      = aws_eks_cluster.main.id
  principal_arn     = "${local.role}/empty"
  kubernetes_groups = []
  tags              = { stage = "live" }
}

resource "aws_eks_access_entry" "named" {
  cluster_name      = aws_eks_cluster.main.id
  principal_arn     = "${local.role}/named"
  user_name         = "one"
  kubernetes_groups = ["a"]
}

resource "aws_eks_fargate_profile" "batch" {
  cluster_name           = aws_eks_cluster.main.id
  fargate_profile_name   = "batch"
  pod_execution_role_arn = "${local.role}/pods"
  subnet_ids             = local.subnets
  selector {
    namespace = "batch"
    labels    = {}
  }
}

resource "aws_eks_pod_identity_association" "app" {
  cluster_name    = aws_eks_cluster.main.id
  namespace       = "web"
  service_account = "app"
  role_arn        = "${local.role}/app"
  tags            = { stage = "test" }
}
