resource "rhcs_cluster" "example" {
  name           = "shop"
  product        = "osd"
  cloud_provider = "aws"
  cloud_region   = "us-east-1"
  compute_nodes  = 4
}

resource "rhcs_machine_pool" "example" {
  cluster      = rhcs_cluster.example.id
  name         = "batch"
  machine_type = "c5.2xlarge"
  labels       = { tier = "batch" }
  taints       = [{ key = "batch", value = "true", schedule_type = "NoSchedule" }]

  autoscaling_enabled = true
  min_replicas        = 0
  max_replicas        = 12
}
