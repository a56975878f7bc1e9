# include: ../base.hcl

resource "aws_eks_access_entry" "nodes" {
  cluster_name  = aws_eks_cluster.main.name
  principal_arn = "${local.role}/new-node"
  type          = "EC2_LINUX"
  region        = "us-west-2"
  timeouts {
    create = "5m"
    delete = "5m"
  }
}

resource "aws_eks_access_policy_association" "view" {
  cluster_name  = aws_eks_cluster.main.name
  principal_arn = aws_eks_access_entry.admin.principal_arn
  policy_arn    = "arn:aws:eks::aws:cluster-access-policy/AmazonEKSViewPolicy"
  region        = "us-west-2"
  access_scope {
    type = "cluster"
  }
  timeouts {
    create = "5m"
    delete = "5m"
  }
}

data "aws_eks_cluster" "main" {
  name       = "main"
  depends_on = [aws_eks_cluster.main]
}

output "tags" {
  value = [aws_eks_cluster.main.arn, aws_eks_cluster.main.tags, aws_eks_cluster.main.tags_all, data.aws_eks_cluster.main.tags]
}

output "entries" {
  value = { admin = aws_eks_access_entry.admin, nodes = aws_eks_access_entry.nodes }
}

output "policies" {
  value = { view = aws_eks_access_policy_association.view, edit = aws_eks_access_policy_association.edit }
}

output "pods" {
  value = { plain = aws_eks_pod_identity_association.plain, wide = aws_eks_pod_identity_association.wide }
}
