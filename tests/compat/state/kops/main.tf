provider "kops" {
  state_store       = "file://store"
  delete_state_only = true
}

resource "kops_cluster" "example" {
  name               = "example.k8s.local"
  kubernetes_version = "1.25.3"
  admin_ssh_key      = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEB admin@example.com"
  ssh_access         = ["10.0.0.0/8", "192.168.0.0/16"]
  cloud_labels       = { team = "shop", "example.com/quoted" = "007" }

  secrets {
    docker_config = jsonencode({ auths = {} })
  }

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

resource "kops_instance_group" "example" {
  cluster_name = kops_cluster.example.name
  name         = "control-plane"
  role         = "Master"
  machine_type = "t3.medium"
  min_size     = 1
  max_size     = 1
  subnets      = ["eu-west-1a"]
}

resource "kops_cluster_updater" "example" {
  cluster_name = kops_cluster.example.name

  keepers = {
    cluster       = kops_cluster.example.revision
    control_plane = kops_instance_group.example.revision
  }

  apply {
    skip = true
  }

  validate {
    skip = true
  }

  rolling_update {
    skip             = true
    fail_on_validate = true
    node_interval    = "2m"
  }
}

resource "kops_instance_group" "nodes" {
  cluster_name = kops_cluster.example.name
  name         = "nodes"
  role         = "Node"
  machine_type = "m5.large"
  min_size     = 0
  max_size     = 3
  subnets      = ["eu-west-1a"]
  node_labels  = { tier = "web" }
  taints       = ["tier=web:NoSchedule"]
}
