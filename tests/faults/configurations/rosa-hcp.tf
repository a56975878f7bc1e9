# Each resource depends on the one before it, so that the requests always come in the same order.
resource "rhcs_cluster_rosa_hcp" "LANE" {
  name                     = "demo"
  cloud_region             = "us-east-1"
  aws_account_id           = "123456789012"
  availability_zones       = ["us-east-1a"]
  aws_subnet_ids           = ["subnet-a"]
  version                  = STEP == 1 ? "4.17.12" : "4.17.14"
  auto_node                = { mode = "enabled", role_arn = "arn:aws:iam::123456789012:role/nodesSTEP" }
  wait_for_create_complete = true
  sts = {
    role_arn             = "arn:installer"
    support_role_arn     = "arn:support"
    operator_role_prefix = "demo"
    instance_iam_roles   = { worker_role_arn = "arn:worker" }
  }
}

resource "rhcs_kubeletconfig" "LANE" {
  cluster        = rhcs_cluster_rosa_hcp.LANE.id
  name           = "extra"
  pod_pids_limit = 5000 * STEP
}

resource "rhcs_tuning_config" "LANE" {
  cluster = rhcs_kubeletconfig.LANE.cluster
  name    = "extra"
  spec    = jsonencode({ recommend = [{ priority = STEP }] })
}

resource "rhcs_hcp_machine_pool" "LANE" {
  cluster         = rhcs_tuning_config.LANE.cluster
  name            = "extra"
  subnet_id       = "subnet-a"
  version         = STEP == 1 ? "4.17.12" : "4.17.14"
  replicas        = STEP
  auto_repair     = true
  autoscaling     = { enabled = false }
  aws_node_pool   = { instance_type = "m5.xlarge" }
  kubelet_configs = "extra"
  tuning_configs  = ["extra"]
}

resource "rhcs_log_forwarder" "LANE" {
  cluster      = rhcs_hcp_machine_pool.LANE.cluster
  s3           = { bucket_name = "logs", bucket_prefix = "STEP/" }
  applications = ["etcd"]
}

resource "rhcs_hcp_cluster_autoscaler" "LANE" {
  cluster              = rhcs_log_forwarder.LANE.cluster
  max_pod_grace_period = 60 * STEP
}

resource "rhcs_hcp_default_ingress" "LANE" {
  cluster          = rhcs_hcp_cluster_autoscaler.LANE.cluster
  listening_method = STEP == 1 ? "internal" : "external"
}
