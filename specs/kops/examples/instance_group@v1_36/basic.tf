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

resource "kops_instance_group" "example" {
  cluster_name = kops_cluster.example.name
  name         = "control-plane"
  role         = "ControlPlane"
  machine_type = "t3.medium"
  image        = "099720109477/ubuntu/images/hvm-ssd-gp3/ubuntu-noble-24.04-amd64-server-20260218"
  min_size     = 1
  max_size     = 1
  subnets      = ["eu-west-1a"]
}
