resource "rhcs_cluster_rosa_hcp" "example" {
  name               = "shop"
  cloud_region       = "us-east-1"
  aws_account_id     = "123456789012"
  availability_zones = ["us-east-1a"]
  aws_subnet_ids     = ["subnet-0a1b2c3d"]
  version            = "4.17.12"
  properties         = { rosa_creator_arn = "arn:aws:iam::123456789012:user/admin" }

  sts = {
    role_arn             = "arn:aws:iam::123456789012:role/shop-Installer-Role"
    support_role_arn     = "arn:aws:iam::123456789012:role/shop-Support-Role"
    operator_role_prefix = "shop"
    instance_iam_roles = {
      worker_role_arn = "arn:aws:iam::123456789012:role/shop-Worker-Role"
    }
  }
}

resource "rhcs_hcp_default_ingress" "example" {
  cluster          = rhcs_cluster_rosa_hcp.example.id
  listening_method = "internal"
}
