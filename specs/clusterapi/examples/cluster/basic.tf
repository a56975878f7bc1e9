resource "clusterapi_cluster" "example" {
  namespace = "default"
  name      = "example"
  spec = {
    cluster_network    = { pods = { cidr_blocks = ["192.168.0.0/16"] } }
    control_plane_ref  = { api_group = "controlplane.cluster.x-k8s.io", kind = "KubeadmControlPlane", name = "example" }
    infrastructure_ref = { api_group = "infrastructure.cluster.x-k8s.io", kind = "DockerCluster", name = "example" }
  }
  wait_for = ["Available"]
}
