# Each resource depends on the one before it, so that the requests always come in the same order.
resource "rhcs_cluster_rosa_classic" "LANE" {
  name                         = "demo"
  cloud_region                 = "us-east-1"
  aws_account_id               = "123456789012"
  version                      = STEP == 1 ? "4.17.12" : "4.18.1"
  upgrade_acknowledgements_for = "4.18"
  proxy                        = { http_proxy = "http://proxy:808STEP" }
  admin_credentials            = { username = "boss", password = "A-planted-in-a-resource" }
  wait_for_create_complete     = true
  sts = {
    role_arn             = "arn:installer"
    support_role_arn     = "arn:support"
    operator_role_prefix = "demo"
    instance_iam_roles   = { master_role_arn = "arn:master", worker_role_arn = "arn:worker" }
  }
}

resource "rhcs_cluster_wait" "LANE" {
  cluster = rhcs_cluster_rosa_classic.LANE.id
  timeout = 10 * STEP
}

resource "rhcs_cluster_autoscaler" "LANE" {
  cluster       = rhcs_cluster_wait.LANE.cluster
  log_verbosity = STEP
}

resource "rhcs_default_ingress" "LANE" {
  cluster             = rhcs_cluster_autoscaler.LANE.cluster
  excluded_namespaces = ["stage-STEP"]
  component_routes    = { oauth = { hostname = "loginSTEP.example.com", tls_secret_ref = "login" } }
}

resource "rhcs_identity_provider" "LANE" {
  cluster = rhcs_default_ingress.LANE.cluster
  name    = "extra"
  htpasswd = {
    users = [
      { username = "stays", password = "ASTEP-planted-in-a-resource" },
      { username = "userSTEP", password = "A-planted-in-a-resource" },
    ]
  }
}

resource "rhcs_group_membership" "LANE" {
  cluster = rhcs_identity_provider.LANE.cluster
  group   = "dedicated-admins"
  user    = "stays"
}
