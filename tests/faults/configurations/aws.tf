resource "aws_eks_cluster" "LANE" {
  name                      = "demo"
  role_arn                  = "arn:aws:iam::123456789012:role/cluster"
  version                   = "1.3STEP"
  enabled_cluster_log_types = STEP == 1 ? [] : ["audit"]
  tags                      = { stepSTEP = "yes" }
  vpc_config {
    subnet_ids = ["subnet-a", "subnet-b"]
  }
}

resource "aws_eks_node_group" "LANE" {
  cluster_name    = aws_eks_cluster.LANE.name
  node_group_name = "extra"
  node_role_arn   = "arn:aws:iam::123456789012:role/node"
  subnet_ids      = ["subnet-a"]
  version         = aws_eks_cluster.LANE.version
  labels          = { stepSTEP = "yes" }
  scaling_config {
    min_size     = 1
    desired_size = STEP
    max_size     = 3
  }
}
