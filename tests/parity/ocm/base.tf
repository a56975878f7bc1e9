resource "rhcs_cluster" "demo" {
  name           = "demo"
  product        = "osd"
  cloud_provider = "aws"
  cloud_region   = "us-east-1"
}

resource "rhcs_machine_pool" "extra" {
  cluster      = rhcs_cluster.demo.id
  name         = "extra"
  machine_type = "m5.xlarge"
  replicas     = 2
}
