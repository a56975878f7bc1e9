resource "rhcs_cluster_rosa_classic" "example" {
  name           = "shop"
  cloud_region   = "us-east-1"
  aws_account_id = "123456789012"
  version        = "4.17.12"
  properties     = { rosa_creator_arn = "arn:aws:iam::123456789012:user/admin" }

  sts = {
    role_arn             = "arn:aws:iam::123456789012:role/shop-Installer-Role"
    support_role_arn     = "arn:aws:iam::123456789012:role/shop-Support-Role"
    operator_role_prefix = "shop"
    instance_iam_roles = {
      master_role_arn = "arn:aws:iam::123456789012:role/shop-ControlPlane-Role"
      worker_role_arn = "arn:aws:iam::123456789012:role/shop-Worker-Role"
    }
  }
}

resource "rhcs_cluster_wait" "example" {
  cluster = rhcs_cluster_rosa_classic.example.id
  timeout = 90
}
