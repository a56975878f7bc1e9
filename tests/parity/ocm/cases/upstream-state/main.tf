resource "rhcs_cluster" "aws" {
  name           = "on-aws"
  product        = "osd"
  cloud_provider = "aws"
  cloud_region   = "us-east-1"
  multi_az       = true
}

resource "rhcs_cluster" "gcp" {
  name           = "on-gcp"
  product        = "osd"
  cloud_provider = "gcp"
  cloud_region   = "europe-west4"
  proxy          = { http_proxy = "http://proxy.example:3128" }
}

resource "rhcs_machine_pool" "spread" {
  cluster      = rhcs_cluster.aws.id
  name         = "spread"
  machine_type = "m5.xlarge"
  replicas     = 3
}
