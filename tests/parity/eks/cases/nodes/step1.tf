# include: common.hcl

resource "aws_eks_node_group" "wide" {
  cluster_name    = aws_eks_cluster.main.name
  node_group_name = "wide"
  node_role_arn   = "${local.role}/node"
  subnet_ids      = local.subnets
  ami_type        = "BOTTLEROCKET_x86_64"
  capacity_type   = "SPOT"
  disk_size       = 50
  instance_types  = ["m5.large", "c5.large"]
  version         = "1.32"
  labels          = { kept = "1", changed = "1", gone = "1" }
  tags            = { team = "a", old = "yes" }
  remote_access {
    ec2_ssh_key               = "admin"
    source_security_group_ids = ["sg-2", "sg-1"]
  }
  scaling_config {
    min_size     = 1
    desired_size = 2
    max_size     = 3
  }
  taint {
    key    = "kept"
    effect = "NO_SCHEDULE"
  }
  taint {
    key    = "changed"
    effect = "NO_EXECUTE"
    value  = "1"
  }
  taint {
    key    = "moved"
    effect = "NO_SCHEDULE"
    value  = "1"
  }
  update_config {
    max_unavailable = 2
  }
  node_repair_config {
    enabled                                 = true
    max_parallel_nodes_repaired_count       = 1
    max_unhealthy_node_threshold_percentage = 30
    node_repair_config_overrides {
      min_repair_wait_time_mins = 30
      node_monitoring_condition = "NetworkingReady"
      node_unhealthy_reason     = "Down"
      repair_action             = "Replace"
    }
    node_repair_config_overrides {
      min_repair_wait_time_mins = 30
      node_monitoring_condition = "KernelReady"
      node_unhealthy_reason     = "Down"
      repair_action             = "Reboot"
    }
  }
}

resource "aws_eks_node_group" "templated" {
  cluster_name    = aws_eks_cluster.main.name
  node_group_name = "templated"
  node_role_arn   = "${local.role}/node"
  subnet_ids      = local.subnets
  release_version = "1.33.1-20250101"
  scaling_config {
    min_size     = 1
    desired_size = 1
    max_size     = 1
  }
  launch_template {
    name    = "nodes"
    version = "1"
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
    version = "2"
  }
}

resource "aws_eks_addon" "wide" {
  cluster_name                = aws_eks_cluster.main.name
  addon_name                  = "vpc-cni"
  addon_version               = "v1.19.0-eksbuild.1"
  configuration_values        = jsonencode({ env = { WARM = "1" } })
  service_account_role_arn    = "${local.role}/new-cni"
  resolve_conflicts_on_create = "OVERWRITE"
  tags                        = { old = "yes" }
}

resource "aws_eks_addon" "pods" {
  cluster_name = aws_eks_cluster.main.name
  addon_name   = "aws-ebs-csi-driver"
  namespace_config {
    namespace = "storage"
  }
  pod_identity_association {
    service_account = "controller"
    role_arn        = "${local.role}/ebs"
  }
  pod_identity_association {
    service_account = "node"
    role_arn        = "${local.role}/ebs"
  }
}

resource "aws_eks_fargate_profile" "first" {
  cluster_name           = aws_eks_cluster.main.name
  fargate_profile_name   = "first"
  pod_execution_role_arn = "${local.role}/pods"
  subnet_ids             = ["subnet-a"]
  tags                   = { team = "a", old = "yes" }
  selector {
    namespace = "web"
    labels    = { tier = "front" }
  }
  selector {
    namespace = "default"
  }
}
