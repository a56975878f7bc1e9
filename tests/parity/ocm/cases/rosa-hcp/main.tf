resource "rhcs_cluster_rosa_hcp" "demo" {
  name                   = "demo"
  base_dns_domain        = "abcd.p3.openshiftapps.com"
  cloud_region           = "us-east-1"
  aws_account_id         = "123456789012"
  aws_billing_account_id = "123456789012"
  version                = "4.17.12"
  channel                = "fast-4.17"
  properties             = { rosa_creator_arn = "arn:aws:iam::123456789012:user/me", zero_egress = "true" }
  tags                   = { cost = "shop" }
  sts = {
    role_arn             = "arn:installer"
    support_role_arn     = "arn:support"
    operator_role_prefix = "demo"
    oidc_config_id       = "oidc1"
    instance_iam_roles   = { worker_role_arn = "arn:worker" }
  }

  availability_zones = ["us-east-1a", "us-east-1b"]
  aws_subnet_ids     = ["subnet-a", "subnet-b"]
  private            = true
  replicas           = 4
  proxy              = { http_proxy = "http://proxy:80", no_proxy = "a.example" }
  shared_vpc = {
    ingress_private_hosted_zone_id                = "Z1"
    internal_communication_private_hosted_zone_id = "Z2"
    route53_role_arn                              = "arn:zones"
    vpce_role_arn                                 = "arn:endpoint"
  }
  aws_additional_allowed_principals = ["arn:zones"]

  etcd_encryption                 = true
  etcd_kms_key_arn                = "arn:etcd"
  audit_log_arn                   = "arn:audit"
  external_auth_providers_enabled = true
  auto_node                       = { mode = "enabled", role_arn = "arn:aws:iam::123456789012:role/karpenter" }
  registry_config = {
    registry_sources              = { allowed_registries = ["quay.io"], insecure_registries = ["old.example"] }
    allowed_registries_for_import = [{ domain_name = "quay.io", insecure = false }]
    additional_trusted_ca         = { "a.example" = "PEM A", "b.example" = "PEM B" }
  }
  log_forwarders_at_cluster_creation = [{
    cloudwatch = { log_group_name = "api", log_distribution_role_arn = "arn:logs" }
    groups     = [{ id = "api" }]
  }]

  wait_for_create_complete            = true
  wait_for_std_compute_nodes_complete = true
}

resource "rhcs_hcp_machine_pool" "first" {
  cluster       = rhcs_cluster_rosa_hcp.demo.id
  name          = "workers-0"
  subnet_id     = "subnet-a"
  auto_repair   = true
  autoscaling   = { enabled = true, min_replicas = 1, max_replicas = 3 }
  aws_node_pool = { instance_type = "m5.xlarge" }
}

resource "rhcs_hcp_machine_pool" "extra" {
  cluster         = rhcs_cluster_rosa_hcp.demo.id
  name            = "extra"
  subnet_id       = "subnet-b"
  version         = "4.17.12"
  auto_repair     = false
  replicas        = 0
  autoscaling     = { enabled = false }
  labels          = { tier = "batch" }
  taints          = [{ key = "batch", value = "true", schedule_type = "NoSchedule" }]
  tuning_configs  = [rhcs_tuning_config.demo.name]
  kubelet_configs = rhcs_kubeletconfig.demo.name
  aws_node_pool = {
    instance_type                   = "c5.2xlarge"
    disk_size                       = 100
    tags                            = { pool = "extra" }
    additional_security_group_ids   = ["sg-1"]
    ec2_metadata_http_tokens        = "required"
    capacity_reservation_id         = "cr-1"
    capacity_reservation_preference = "capacity-reservations-only"
    image_type                      = "Windows"
    node_drain_grace_period         = 30
  }
}

resource "rhcs_kubeletconfig" "demo" {
  cluster        = rhcs_cluster_rosa_hcp.demo.id
  name           = "many"
  pod_pids_limit = 5000
}

resource "rhcs_kubeletconfig" "spare" {
  cluster        = rhcs_cluster_rosa_hcp.demo.id
  name           = "spare"
  pod_pids_limit = 4096
}

resource "rhcs_tuning_config" "demo" {
  cluster = rhcs_cluster_rosa_hcp.demo.id
  name    = "dirty"
  spec    = jsonencode({ recommend = [{ priority = 20, profile = "dirty" }] })
}

resource "rhcs_log_forwarder" "demo" {
  cluster      = rhcs_cluster_rosa_hcp.demo.id
  s3           = { bucket_name = "logs" }
  applications = ["etcd"]
}

resource "rhcs_hcp_cluster_autoscaler" "demo" {
  cluster                 = rhcs_cluster_rosa_hcp.demo.id
  max_pod_grace_period    = 600
  pod_priority_threshold  = -10
  max_node_provision_time = "15m"
  resource_limits         = { max_nodes_total = 20 }
}

resource "rhcs_hcp_default_ingress" "demo" {
  cluster          = rhcs_cluster_rosa_hcp.demo.id
  listening_method = "external"
}
