# Every kind of update.
# include: common.hcl

resource "aws_eks_node_group" "wide" {
  cluster_name         = aws_eks_cluster.main.name
  node_group_name      = "wide"
  node_role_arn        = "${local.role}/node"
  subnet_ids           = local.subnets
  ami_type             = "BOTTLEROCKET_x86_64"
  capacity_type        = "SPOT"
  disk_size            = 50
  instance_types       = ["m5.large", "c5.large"]
  version              = "1.33"
  force_update_version = true
  labels               = { kept = "1", changed = "2", "example.com/new" = "1" }
  tags                 = { team = "b" }
  remote_access {
    ec2_ssh_key               = "admin"
    source_security_group_ids = ["sg-2", "sg-1"]
  }
  scaling_config {
    min_size     = 0
    desired_size = 0
    max_size     = 5
  }
  taint {
    key    = "kept"
    effect = "NO_SCHEDULE"
  }
  taint {
    key    = "changed"
    effect = "NO_EXECUTE"
    value  = "2"
  }
  taint {
    key    = "moved"
    effect = "PREFER_NO_SCHEDULE"
    value  = "1"
  }
  update_config {
    max_unavailable_percentage = 25
    update_strategy            = "MINIMAL"
  }
  node_repair_config {
    enabled                                = true
    max_parallel_nodes_repaired_percentage = 20
    max_unhealthy_node_threshold_count     = 3
  }
}

resource "aws_eks_node_group" "templated" {
  cluster_name    = aws_eks_cluster.main.name
  node_group_name = "templated"
  node_role_arn   = "${local.role}/node"
  subnet_ids      = local.subnets
  release_version = "1.33.2-20250202"
  labels          = { first = "1" }
  scaling_config {
    min_size     = 1
    desired_size = 1
    max_size     = 1
  }
  launch_template {
    name    = "nodes"
    version = "2"
  }
  taint {
    key    = "first"
    effect = "NO_SCHEDULE"
  }
}

resource "aws_eks_node_group" "by_id" {
  cluster_name    = aws_eks_cluster.main.name
  node_group_name = "by-id"
  node_role_arn   = "${local.role}/node"
  subnet_ids      = local.subnets
  scaling_config {
    min_size     = 1
    desired_size = 1
    max_size     = 1
  }
  launch_template {
    id      = "lt-0abc"
    version = "3"
  }
  node_repair_config {
    enabled = true
  }
}

resource "aws_eks_addon" "wide" {
  cluster_name                = aws_eks_cluster.main.name
  addon_name                  = "vpc-cni"
  addon_version               = "v1.20.0-eksbuild.1"
  configuration_values        = jsonencode({ env = { WARM = "2" } })
  service_account_role_arn    = "${local.role}/new-cni"
  resolve_conflicts_on_create = "OVERWRITE"
  resolve_conflicts_on_update = "PRESERVE"
  tags                        = { team = "b" }
}

resource "aws_eks_addon" "pods" {
  cluster_name = aws_eks_cluster.main.name
  addon_name   = "aws-ebs-csi-driver"
  preserve     = true
  namespace_config {
    namespace = "storage"
  }
  pod_identity_association {
    service_account = "controller"
    role_arn        = "${local.role}/other"
  }
}

resource "aws_eks_fargate_profile" "first" {
  cluster_name           = aws_eks_cluster.main.name
  fargate_profile_name   = "first"
  pod_execution_role_arn = "${local.role}/pods"
  subnet_ids             = ["subnet-a"]
  tags                   = { team = "b" }
  selector {
    namespace = "web"
    labels    = { tier = "front" }
  }
  selector {
    namespace = "default"
  }
}
