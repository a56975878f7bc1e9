resource "kops_cluster" "example" {
  name               = "example.k8s.local"
  kubernetes_version = "1.36.1"

  cloud_provider {
    aws {}
  }

  networking {
    cilium {}

    subnet {
      name = "eu-west-1a"
      type = "Public"
      zone = "eu-west-1a"
    }
  }

  kubelet {
    anonymous_auth {
      value = false
    }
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
