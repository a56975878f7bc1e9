resource "clusterapi_cluster" "example" {
  namespace = "default"
  name      = "example"
  spec = {
    cluster_network    = { pods = { cidr_blocks = ["192.168.0.0/16"] } }
    control_plane_ref  = { api_group = "controlplane.cluster.x-k8s.io", kind = "KubeadmControlPlane", name = "example" }
    infrastructure_ref = { api_group = "infrastructure.cluster.x-k8s.io", kind = "DockerCluster", name = "example" }
  }
}

resource "clusterapi_machine_deployment" "example" {
  namespace = clusterapi_cluster.example.namespace
  name      = "workers"
  spec = {
    cluster_name = clusterapi_cluster.example.name
    selector     = { match_labels = { pool = "workers" } }
    template = {
      metadata = { labels = { pool = "workers" } }
      spec = {
        cluster_name       = clusterapi_cluster.example.name
        version            = "v1.34.1"
        bootstrap          = { config_ref = { api_group = "bootstrap.cluster.x-k8s.io", kind = "KubeadmConfigTemplate", name = "workers" } }
        infrastructure_ref = { api_group = "infrastructure.cluster.x-k8s.io", kind = "DockerMachineTemplate", name = "workers" }
      }
    }
  }
}
