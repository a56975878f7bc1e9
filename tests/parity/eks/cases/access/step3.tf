# Settings are emptied or left out.
# include: common.hcl

locals {
  default_tags = {}
}

resource "aws_eks_access_entry" "admin" {
  cluster_name      = aws_eks_cluster.main.name
  principal_arn     = "arn:aws:iam::111122223333:user/people/ann@example.com"
  kubernetes_groups = []
}

resource "aws_eks_access_policy_association" "edit" {
  cluster_name  = aws_eks_cluster.main.name
  principal_arn = aws_eks_access_entry.admin.principal_arn
  policy_arn    = "arn:aws:eks::aws:cluster-access-policy/AmazonEKSEditPolicy"
  access_scope {
    type       = "namespace"
    namespaces = ["web"]
  }
}

resource "aws_eks_pod_identity_association" "plain" {
  cluster_name    = aws_eks_cluster.main.name
  namespace       = "web"
  service_account = "app"
  role_arn        = "${local.role}/new-other"
  target_role_arn = "arn:aws:iam::111122223333:role/data"
}

resource "aws_eks_pod_identity_association" "wide" {
  cluster_name    = aws_eks_cluster.main.name
  namespace       = "batch"
  service_account = "other"
  role_arn        = "${local.role}/job"
  tags            = { owner = "batch" }
}
