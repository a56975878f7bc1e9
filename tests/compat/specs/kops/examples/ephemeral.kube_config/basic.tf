ephemeral "kops_kube_config" "example" {
  cluster_name = "example.k8s.local"
}
