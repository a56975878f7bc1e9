# include: shared.hcl

resource "aws_eks_cluster" "main" {
  name     = "main"
  role_arn = "${local.role}/cluster"
  version  = "1.33"
  access_config {
    authentication_mode = "API"
  }
  vpc_config {
    subnet_ids = local.subnets
  }
}
