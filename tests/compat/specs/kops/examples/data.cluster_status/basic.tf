data "kops_cluster_status" "example" {
  cluster_name = "example.k8s.local"
}
