resource "rhcs_cluster_rosa_classic" "demo" {
  name            = "demo"
  domain_prefix   = "shop"
  base_dns_domain = "abcd.p1.openshiftapps.com"
  cloud_region    = "us-east-1"
  aws_account_id  = "123456789012"
  version         = "4.17.12"
  channel_group   = "fast"
  properties      = { rosa_creator_arn = "arn:aws:iam::123456789012:user/me", team = "a" }
  tags            = { cost = "shop" }
  sts = {
    role_arn                 = "arn:installer"
    support_role_arn         = "arn:support"
    operator_role_prefix     = "demo"
    oidc_config_id           = "oidc1"
    trust_policy_external_id = "outside"
    instance_iam_roles       = { master_role_arn = "arn:master", worker_role_arn = "arn:worker" }
  }

  multi_az            = true
  availability_zones  = ["us-east-1a", "us-east-1b", "us-east-1c"]
  aws_subnet_ids      = ["subnet-a", "subnet-b", "subnet-c"]
  private             = true
  aws_private_link    = true
  private_hosted_zone = { id = "Z1", role_arn = "arn:zones" }
  machine_cidr        = "10.1.0.0/16"
  service_cidr        = "172.31.0.0/16"
  pod_cidr            = "10.132.0.0/14"
  host_prefix         = 24
  proxy               = { http_proxy = "http://proxy:80", no_proxy = "a.example", additional_trust_bundle = "PEM" }

  autoscaling_enabled  = true
  min_replicas         = 3
  max_replicas         = 6
  compute_machine_type = "r5.xlarge"
  worker_disk_size     = 200
  default_mp_labels    = { first = "yes" }

  aws_additional_compute_security_group_ids       = ["sg-1"]
  aws_additional_infra_security_group_ids         = ["sg-2"]
  aws_additional_control_plane_security_group_ids = ["sg-3"]

  fips                        = true
  etcd_encryption             = true
  kms_key_arn                 = "arn:key"
  ec2_metadata_http_tokens    = "required"
  disable_scp_checks          = true
  disable_workload_monitoring = true
  admin_credentials           = { username = "boss", password = "Dummy-password-1" }
  destroy_timeout             = 30
}

resource "rhcs_cluster_wait" "demo" {
  cluster = rhcs_cluster_rosa_classic.demo.id
}

resource "rhcs_machine_pool" "extra" {
  cluster      = rhcs_cluster_rosa_classic.demo.id
  name         = "extra"
  machine_type = "m5.xlarge"
  replicas     = 3
}

resource "rhcs_cluster_autoscaler" "demo" {
  cluster                       = rhcs_cluster_rosa_classic.demo.id
  balance_similar_node_groups   = true
  balancing_ignored_labels      = ["zone"]
  skip_nodes_with_local_storage = false
  ignore_daemonsets_utilization = true
  log_verbosity                 = 0
  max_pod_grace_period          = 600
  pod_priority_threshold        = -10
  max_node_provision_time       = "15m"
  resource_limits = {
    max_nodes_total = 20
    cores           = { min = 0, max = 100 }
    memory          = { min = 1, max = 400 }
    gpus            = [{ type = "nvidia.com/gpu", range = { min = 0, max = 2 } }]
  }
  scale_down = {
    enabled               = true
    utilization_threshold = "0.4"
    unneeded_time         = "1h"
    delay_after_add       = "2m"
    delay_after_delete    = "3m"
    delay_after_failure   = "4m"
  }
}

resource "rhcs_default_ingress" "demo" {
  cluster                          = rhcs_cluster_rosa_classic.demo.id
  load_balancer_type               = "classic"
  route_selectors                  = { public = "yes" }
  excluded_namespaces              = ["stage"]
  route_wildcard_policy            = "WildcardsAllowed"
  route_namespace_ownership_policy = "InterNamespaceAllowed"
  cluster_routes_hostname          = "apps.example.com"
  cluster_routes_tls_secret_ref    = "apps"
  component_routes = {
    oauth   = { hostname = "login.example.com", tls_secret_ref = "login" }
    console = { hostname = "console.example.com", tls_secret_ref = "console" }
  }
}

resource "rhcs_kubeletconfig" "demo" {
  cluster        = rhcs_cluster_rosa_classic.demo.id
  pod_pids_limit = 5000
}

resource "rhcs_group_membership" "ann" {
  cluster = rhcs_cluster_rosa_classic.demo.id
  group   = "dedicated-admins"
  user    = "ann@example.com"
}

resource "rhcs_identity_provider" "file" {
  cluster = rhcs_cluster_rosa_classic.demo.id
  name    = "file"
  htpasswd = {
    users = [{ username = "ann", password = "Dummy-password-2" }, { username = "bob", password = "Dummy-password-3" }]
  }
}

resource "rhcs_identity_provider" "github" {
  cluster = rhcs_cluster_rosa_classic.demo.id
  name    = "github"
  github  = { client_id = "a", client_secret = "dummy-1", hostname = "git.example.com", ca = "PEM", teams = ["o/t"] }
}

resource "rhcs_identity_provider" "gitlab" {
  cluster = rhcs_cluster_rosa_classic.demo.id
  name    = "gitlab"
  gitlab  = { client_id = "b", client_secret = "dummy-2", url = "https://gitlab.example.com", ca = "PEM" }
}

resource "rhcs_identity_provider" "google" {
  cluster        = rhcs_cluster_rosa_classic.demo.id
  name           = "google"
  mapping_method = "add"
  google         = { client_id = "c", client_secret = "dummy-3", hosted_domain = "example.com" }
}

resource "rhcs_identity_provider" "ldap" {
  cluster = rhcs_cluster_rosa_classic.demo.id
  name    = "ldap"
  ldap    = { url = "ldap://example.com", bind_dn = "cn=me", bind_password = "dummy-4", attributes = { name = ["sn"] } }
}

resource "rhcs_identity_provider" "openid" {
  cluster = rhcs_cluster_rosa_classic.demo.id
  name    = "openid"
  openid = {
    client_id                  = "d"
    client_secret              = "dummy-5"
    issuer                     = "https://issuer.example.com"
    extra_scopes               = ["email"]
    extra_authorize_parameters = { prompt = "login" }
    claims                     = { email = ["email"], groups = ["groups"] }
  }
}
