# Settings are left out. `by_id` is replaced for its template, and the profile for its selectors.
# include: common.hcl

resource "aws_eks_node_group" "wide" {
  cluster_name    = aws_eks_cluster.main.name
  node_group_name = "wide"
  node_role_arn   = "${local.role}/node"
  subnet_ids      = local.subnets
  remote_access {
    ec2_ssh_key               = "admin"
    source_security_group_ids = ["sg-2", "sg-1"]
  }
  scaling_config {
    min_size     = 0
    desired_size = 1
    max_size     = 5
  }
  node_repair_config {
    enabled = false
  }
}

resource "aws_eks_node_group" "templated" {
  cluster_name    = aws_eks_cluster.main.name
  node_group_name = "templated"
  node_role_arn   = "${local.role}/node"
  subnet_ids      = local.subnets
  scaling_config {
    min_size     = 1
    desired_size = 1
    max_size     = 1
  }
  launch_template {
    name    = "nodes"
    version = "2"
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
    id      = "lt-0def"
    version = "3"
  }
}

resource "aws_eks_addon" "wide" {
  cluster_name = aws_eks_cluster.main.name
  addon_name   = "vpc-cni"
}

resource "aws_eks_addon" "pods" {
  cluster_name = aws_eks_cluster.main.name
  addon_name   = "aws-ebs-csi-driver"
  preserve     = true
}

resource "aws_eks_fargate_profile" "first" {
  cluster_name           = aws_eks_cluster.main.name
  fargate_profile_name   = "first"
  pod_execution_role_arn = "${local.role}/pods"
  subnet_ids             = ["subnet-a"]
  selector {
    namespace = "web"
  }
}
