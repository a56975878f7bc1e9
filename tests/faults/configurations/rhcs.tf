resource "rhcs_cluster" "LANE" {
  name                  = "demo"
  product               = "osd"
  cloud_provider        = "aws"
  cloud_region          = "us-east-1"
  compute_nodes         = 3 + STEP
  ccs_enabled           = true
  aws_account_id        = "123456789012"
  aws_access_key_id     = "FAULTSKEYID"
  aws_secret_access_key = "planted-in-a-resource"
}

resource "rhcs_machine_pool" "LANE" {
  cluster      = rhcs_cluster.LANE.id
  name         = "extra"
  machine_type = "m5.xlarge"
  replicas     = STEP
}
