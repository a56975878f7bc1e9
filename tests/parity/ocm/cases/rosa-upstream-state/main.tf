resource "rhcs_cluster_rosa_hcp" "demo" {
  name               = "demo"
  cloud_region       = "us-east-1"
  aws_account_id     = "123456789012"
  availability_zones = ["us-east-1a"]
  aws_subnet_ids     = ["subnet-a"]
  version            = "4.17.12"
  properties         = { rosa_creator_arn = "arn:aws:iam::123456789012:user/me" }
  create_admin_user  = true
  fips               = false
  proxy              = { http_proxy = "http://proxy:80", https_proxy = "", additional_trust_bundle = "PEM" }
  sts = {
    role_arn             = "arn:installer"
    support_role_arn     = "arn:support"
    operator_role_prefix = "demo"
    instance_iam_roles   = { worker_role_arn = "arn:worker" }
  }
}

resource "rhcs_hcp_machine_pool" "extra" {
  cluster         = rhcs_cluster_rosa_hcp.demo.id
  name            = "extra"
  subnet_id       = "subnet-a"
  auto_repair     = true
  replicas        = 0
  autoscaling     = { enabled = false }
  kubelet_configs = ""
  tuning_configs  = []
  aws_node_pool   = { instance_type = "m5.xlarge", tags = {} }
}

resource "rhcs_hcp_cluster_autoscaler" "demo" {
  cluster         = rhcs_cluster_rosa_hcp.demo.id
  resource_limits = { max_nodes_total = null }
}

resource "rhcs_identity_provider" "file" {
  cluster  = rhcs_cluster_rosa_hcp.demo.id
  name     = "file"
  htpasswd = { users = [{ username = "ann", password = "Dummy-password-1" }, { username = "bob", password = "Dummy-password-2" }] }
}
