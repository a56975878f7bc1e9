data "kops_cluster" "example" {
  name = "example.k8s.local"
}
