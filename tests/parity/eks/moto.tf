resource "aws_eks_cluster" "this" {
  name                      = "main"
  role_arn                  = "arn:aws:iam::123456789012:role/cluster"
  version                   = "1.33"
  enabled_cluster_log_types = ["api", "audit"]
  tags                      = { stepSTEP = "yes", kept = "STEP" }
  vpc_config {
    subnet_ids          = ["subnet-a", "subnet-b"]
    security_group_ids  = ["sg-1"]
    public_access_cidrs = ["203.0.113.0/24"]
  }
}

resource "aws_eks_node_group" "this" {
  cluster_name    = aws_eks_cluster.this.name
  node_group_name = "nodes"
  node_role_arn   = "arn:aws:iam::123456789012:role/node"
  subnet_ids      = ["subnet-a"]
  labels          = { tier = "web" }
  # moto makes this block up for a group that has none.
  remote_access {
    ec2_ssh_key = "admin"
  }
  scaling_config {
    min_size     = 1
    desired_size = 2
    max_size     = 3
  }
  taint {
    key    = "dedicated"
    value  = "web"
    effect = "NO_SCHEDULE"
  }
}

resource "aws_eks_fargate_profile" "this" {
  cluster_name           = aws_eks_cluster.this.name
  fargate_profile_name   = "batch"
  pod_execution_role_arn = "arn:aws:iam::123456789012:role/pods"
  subnet_ids             = ["subnet-a"]
  selector {
    namespace = "batchSTEP"
  }
}

data "aws_eks_cluster" "this" {
  name = aws_eks_cluster.this.id
}

data "aws_eks_node_group" "this" {
  cluster_name    = aws_eks_cluster.this.id
  node_group_name = aws_eks_node_group.this.node_group_name
}
