# `late` is replaced, as its block now means that the creator is no administrator.
# include: common.hcl

resource "aws_eks_cluster" "empty" {
  name                 = "empty"
  role_arn             = "${local.role}/cluster"
  force_update_version = false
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
    authentication_mode = "API_AND_CONFIG_MAP"
  }
  vpc_config {
    subnet_ids = local.subnets
  }
}

resource "aws_eks_node_group" "empty" {
  cluster_name         = aws_eks_cluster.main.id
  node_group_name      = "empty"
  node_role_arn        = "${local.role}/node"
  subnet_ids           = local.subnets
  force_update_version = false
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
  labels          = { a = "1" }
  update_config {
    max_unavailable = 1
  }
  scaling_config {
    min_size     = 1
    desired_size = 1
    max_size     = 1
  }
}

resource "aws_eks_node_group" "templated" {
  cluster_name         = aws_eks_cluster.main.id
  node_group_name      = "templated"
  node_role_arn        = "${local.role}/node"
  subnet_ids           = local.subnets
  force_update_version = false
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
  configuration_values = ""
}

resource "aws_eks_access_entry" "empty" {
  cluster_name  = aws_eks_cluster.main.id
  principal_arn = "${local.role}/empty"
  type          = "STANDARD"
  tags          = { blank = "filled" }
}

resource "aws_eks_access_entry" "named" {
  cluster_name      = aws_eks_cluster.main.id
  principal_arn     = "${local.role}/named"
  kubernetes_groups = ["b"]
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
  cluster_name         = aws_eks_cluster.main.id
  namespace            = "web"
  service_account      = "app"
  role_arn             = "${local.role}/app"
  disable_session_tags = false
}
