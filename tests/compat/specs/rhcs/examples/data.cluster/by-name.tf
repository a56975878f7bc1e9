resource "rhcs_cluster" "example" {
  name           = "shop"
  product        = "osd"
  cloud_provider = "aws"
  cloud_region   = "us-east-1"
  compute_nodes  = 4
}

data "rhcs_cluster" "example" {
  name = rhcs_cluster.example.name
}
