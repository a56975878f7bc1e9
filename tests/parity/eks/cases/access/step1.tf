# include: common.hcl

locals {
  default_tags = { owner = "platform", stage = "test" }
}

resource "aws_eks_access_entry" "admin" {
  cluster_name      = aws_eks_cluster.main.name
  principal_arn     = "arn:aws:iam::111122223333:user/people/ann@example.com"
  kubernetes_groups = ["viewers", "editors"]
  user_name         = "ann"
  tags              = { owner = "ann", stage = "test", old = "yes" }
}

resource "aws_eks_access_policy_association" "edit" {
  cluster_name  = aws_eks_cluster.main.name
  principal_arn = aws_eks_access_entry.admin.principal_arn
  policy_arn    = "arn:aws:eks::aws:cluster-access-policy/AmazonEKSEditPolicy"
  access_scope {
    type       = "namespace"
    namespaces = ["web", "batch"]
  }
}

resource "aws_eks_pod_identity_association" "plain" {
  cluster_name    = aws_eks_cluster.main.name
  namespace       = "web"
  service_account = "app"
  role_arn        = "${local.role}/new-app"
}

resource "aws_eks_pod_identity_association" "wide" {
  cluster_name         = aws_eks_cluster.main.name
  namespace            = "batch"
  service_account      = "job"
  role_arn             = "${local.role}/job"
  target_role_arn      = "arn:aws:iam::111122223333:role/data"
  disable_session_tags = true
  region               = "us-west-2"
  tags                 = { owner = "batch", old = "yes" }
}
