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

resource "rhcs_hcp_machine_pool" "example" {
  cluster       = rhcs_cluster_rosa_hcp.example.id
  name          = "batch"
  subnet_id     = "subnet-0a1b2c3d"
  auto_repair   = true
  aws_node_pool = { instance_type = "c5.2xlarge" }
  autoscaling   = { enabled = true, min_replicas = 1, max_replicas = 6 }
  labels        = { tier = "batch" }
}

data "rhcs_hcp_machine_pool" "example" {
  cluster = rhcs_hcp_machine_pool.example.cluster
  name    = rhcs_hcp_machine_pool.example.id
}
