resource "kops_cluster" "example" {
  name               = "example.k8s.local"
  kubernetes_version = "1.25.3"

  cloud_provider {
    aws {}
  }

  authorization {
    rbac {}
  }

  networking {
    cilium {}
  }

  kubelet {
    anonymous_auth {
      value = false
    }
  }

  subnet {
    name = "eu-west-1a"
    type = "Public"
    zone = "eu-west-1a"
  }

  dynamic "etcd_cluster" {
    for_each = ["main", "events"]
    content {
      name = etcd_cluster.value
      member {
        name           = "a"
        instance_group = "control-plane"
      }
    }
  }
}
