# include: ../shared.hcl

resource "aws_eks_cluster" "outpost" {
  name     = "outpost"
  region   = "eu-west-1"
  role_arn = "${local.role}/new-cluster"
  outpost_config {
    control_plane_instance_type = "m5d.large"
    outpost_arns                = ["arn:aws:outposts:eu-west-1:123456789012:outpost/op-1"]
    control_plane_placement {
      group_name = "spread"
    }
  }
  vpc_config {
    subnet_ids              = ["subnet-o"]
    endpoint_private_access = true
    endpoint_public_access  = false
  }
  timeouts {
    create = "40m"
    update = "50m"
    delete = "20m"
  }
}

data "aws_eks_cluster" "outpost" {
  name   = aws_eks_cluster.outpost.name
  region = "eu-west-1"
}

data "aws_eks_cluster" "wide" {
  name       = "wide"
  depends_on = [aws_eks_cluster.wide]
}

data "aws_eks_cluster_auth" "wide" {
  name = aws_eks_cluster.wide.name
}

output "clusters" {
  value = {
    wide    = aws_eks_cluster.wide
    auto    = aws_eks_cluster.auto
    plain   = aws_eks_cluster.plain
    outpost = aws_eks_cluster.outpost
  }
}

output "found" {
  value = { wide = data.aws_eks_cluster.wide, outpost = data.aws_eks_cluster.outpost }
}

output "auth" {
  value = [
    data.aws_eks_cluster_auth.wide.id,
    data.aws_eks_cluster_auth.wide.region,
    nonsensitive(substr(data.aws_eks_cluster_auth.wide.token, 0, 11)),
  ]
}
