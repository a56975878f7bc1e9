resource "rhcs_cluster" "example" {
  name           = "shop"
  product        = "osd"
  cloud_provider = "aws"
  cloud_region   = "us-east-1"
  compute_nodes  = 6
}
