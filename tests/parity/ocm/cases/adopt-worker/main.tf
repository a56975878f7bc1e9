# A long name gets a generated domain prefix, and a cluster on GCP has no `aws` object.
resource "rhcs_cluster" "lab" {
  name           = "a-rather-long-cluster-name"
  product        = "osd"
  cloud_provider = "gcp"
  cloud_region   = "europe-west4"
  proxy          = { https_proxy = "http://secure.example:3128" }
}

# The cluster's only pool: OCM refuses to delete it, and the destroy must go on.
resource "rhcs_machine_pool" "worker" {
  cluster      = rhcs_cluster.lab.id
  name         = "worker"
  machine_type = "custom-4-16384"
  replicas     = 5
  labels       = { tier = "default" }
}
