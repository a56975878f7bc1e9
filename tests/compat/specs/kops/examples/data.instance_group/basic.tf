data "kops_instance_group" "example" {
  cluster_name = "example.k8s.local"
  name         = "control-plane"
}
