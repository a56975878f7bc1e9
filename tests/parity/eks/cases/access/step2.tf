# The default tags change too, and a policy is replaced for its scope.
# include: common.hcl

locals {
  default_tags = { owner = "security", cost = "7" }
}

resource "aws_eks_access_entry" "admin" {
  cluster_name      = aws_eks_cluster.main.name
  principal_arn     = "arn:aws:iam::111122223333:user/people/ann@example.com"
  kubernetes_groups = ["admins"]
  user_name         = "ann"
  tags              = { owner = "ann", stage = "test" }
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
  cluster_name         = aws_eks_cluster.main.name
  namespace            = "web"
  service_account      = "app"
  role_arn             = "${local.role}/new-other"
  target_role_arn      = "arn:aws:iam::111122223333:role/data"
  disable_session_tags = true
}

resource "aws_eks_pod_identity_association" "wide" {
  cluster_name    = aws_eks_cluster.main.name
  namespace       = "batch"
  service_account = "job"
  role_arn        = "${local.role}/job"
  tags            = {}
  target_role_arn = "arn:aws:iam::111122223333:role/other"
}
