# include: ../base.hcl

output "clusters" {
  value = { empty = aws_eks_cluster.empty, late = aws_eks_cluster.late }
}

output "groups" {
  value = {
    empty     = aws_eks_node_group.empty
    typed     = aws_eks_node_group.typed
    templated = aws_eks_node_group.templated
    unnamed   = aws_eks_node_group.unnamed.node_group_name_prefix
  }
}

output "parts" {
  value = [
    aws_eks_addon.coredns,
    aws_eks_access_entry.empty,
    aws_eks_access_entry.named,
    aws_eks_fargate_profile.batch,
    aws_eks_pod_identity_association.app,
  ]
}
