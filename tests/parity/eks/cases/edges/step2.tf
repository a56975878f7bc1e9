# What was empty is left out, and options change by themselves.
# include: common.hcl

resource "aws_eks_cluster" "empty" {
  name     = "empty"
  role_arn = "${local.role}/cluster"
  zonal_shift_config {
    enabled = false
  }
  vpc_config {
    subnet_ids = local.subnets
  }
}

resource "aws_eks_cluster" "late" {
  name     = "late"
  role_arn = "${local.role}/cluster"
  access_config {
    authentication_mode                         = "API_AND_CONFIG_MAP"
    bootstrap_cluster_creator_admin_permissions = true
  }
  zonal_shift_config {
    enabled = true
  }
  vpc_config {
    subnet_ids              = local.subnets
    endpoint_private_access = true
  }
}

resource "aws_eks_node_group" "empty" {
  cluster_name    = aws_eks_cluster.main.id
  node_group_name = "empty"
  node_role_arn   = "${local.role}/node"
  subnet_ids      = local.subnets
  taint {
    key    = "a"
    effect = "NO_SCHEDULE"
  }
  remote_access {
    ec2_ssh_key = "admin"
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
  instance_types  = ["c5.large", "m5.large"]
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
  version         = "1.33"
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
  cluster_name         = aws_eks_cluster.main.id
  node_role_arn        = "${local.role}/node"
  subnet_ids           = local.subnets
  force_update_version = true
  scaling_config {
    min_size     = 1
    desired_size = 1
    max_size     = 1
  }
}

resource "aws_eks_addon" "coredns" {
  cluster_name                = aws_eks_cluster.main.id
  addon_name                  = "coredns"
  configuration_values        = "{\"a\":1}"
  resolve_conflicts_on_update = "OVERWRITE"
}

resource "aws_eks_access_entry" "empty" {
  cluster_name  = aws_eks_cluster.main.id
  principal_arn = "${local.role}/empty"
}

resource "aws_eks_access_entry" "named" {
  cluster_name  = aws_eks_cluster.main.id
  principal_arn = "${local.role}/named"
  user_name     = "two"
}

resource "aws_eks_fargate_profile" "batch" {
  cluster_name           = aws_eks_cluster.main.id
  fargate_profile_name   = "batch"
  pod_execution_role_arn = "${local.role}/pods"
  subnet_ids             = local.subnets
  selector {
    namespace = "batch"
  }
}

resource "aws_eks_pod_identity_association" "app" {
  cluster_name    = aws_eks_cluster.main.id
  namespace       = "web"
  service_account = "app"
  role_arn        = "${local.role}/app"
}
