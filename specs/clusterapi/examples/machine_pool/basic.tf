resource "clusterapi_cluster" "example" {
  namespace = "default"
  name      = "example"
  spec = {
    cluster_network    = { pods = { cidr_blocks = ["192.168.0.0/16"] } }
    control_plane_ref  = { api_group = "controlplane.cluster.x-k8s.io", kind = "KubeadmControlPlane", name = "example" }
    infrastructure_ref = { api_group = "infrastructure.cluster.x-k8s.io", kind = "DockerCluster", name = "example" }
  }
}

resource "clusterapi_machine_pool" "example" {
  namespace = clusterapi_cluster.example.namespace
  name      = "workers"
  spec = {
    cluster_name = clusterapi_cluster.example.name
    replicas     = 3
    template = {
      spec = {
        cluster_name       = clusterapi_cluster.example.name
        version            = "v1.34.1"
        bootstrap          = { config_ref = { api_group = "bootstrap.cluster.x-k8s.io", kind = "KubeadmConfig", name = "workers" } }
        infrastructure_ref = { api_group = "infrastructure.cluster.x-k8s.io", kind = "DockerMachinePool", name = "workers" }
      }
    }
  }
}
