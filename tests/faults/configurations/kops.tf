resource "kops_cluster" "LANE" {
  name               = "demo"
  kubernetes_version = "1.25.STEP"

  cloud_provider {
    aws {}
  }

  networking {
    cilium {}
  }

  subnet {
    name = "eu-west-1a"
    type = "Public"
    zone = "eu-west-1a"
  }

  etcd_cluster {
    name = "main"
    member {
      name           = "a"
      instance_group = "control-plane"
    }
  }

  secrets {
    docker_config = jsonencode({ auths = { "STEP.example.com" = { auth = "planted-in-a-resource" } } })
  }
}

resource "kops_instance_group" "LANE" {
  cluster_name = kops_cluster.LANE.id
  name         = "extra"
  role         = "Node"
  machine_type = "t3.medium"
  image        = "ami-0123456789abcdef0"
  min_size     = 1
  max_size     = STEP
  subnets      = ["eu-west-1a"]
}
