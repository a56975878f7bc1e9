# include: ../base.hcl

resource "aws_eks_node_group" "prefixed" {
  cluster_name           = aws_eks_cluster.main.name
  node_group_name_prefix = "generated-"
  node_role_arn          = "${local.role}/node"
  subnet_ids             = local.subnets
  region                 = "us-west-2"
  scaling_config {
    min_size     = 0
    desired_size = 0
    max_size     = 1
  }
  timeouts {
    create = "30m"
    update = "30m"
    delete = "30m"
  }
}

resource "aws_eks_addon" "plain" {
  cluster_name = aws_eks_cluster.main.name
  addon_name   = "kube-proxy"
  region       = "us-west-2"
  timeouts {
    create = "30m"
    update = "30m"
    delete = "30m"
  }
}

resource "aws_eks_fargate_profile" "second" {
  cluster_name           = aws_eks_cluster.main.name
  fargate_profile_name   = "second"
  pod_execution_role_arn = "${local.role}/new-pods"
  subnet_ids             = local.subnets
  region                 = "us-west-2"
  selector {
    namespace = "batch"
  }
  timeouts {
    create = "20m"
    delete = "20m"
  }
}

data "aws_eks_node_group" "found" {
  for_each        = toset(["wide", "templated"])
  cluster_name    = "main"
  node_group_name = each.key
  depends_on      = [aws_eks_node_group.wide, aws_eks_node_group.templated]
}

output "groups" {
  value = {
    wide      = aws_eks_node_group.wide
    templated = aws_eks_node_group.templated
    by_id     = aws_eks_node_group.by_id
    prefixed  = [aws_eks_node_group.prefixed.node_group_name_prefix, length(aws_eks_node_group.prefixed.id)]
  }
}

output "found" {
  value = data.aws_eks_node_group.found
}

output "addons" {
  value = { plain = aws_eks_addon.plain, wide = aws_eks_addon.wide, pods = aws_eks_addon.pods }
}

output "profiles" {
  value = { first = aws_eks_fargate_profile.first, second = aws_eks_fargate_profile.second }
}
