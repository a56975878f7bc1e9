# Optional attributes and blocks go. Computed ones keep their value; the others are cleared.
resource "google_container_aws_cluster" "this" {
  name       = "edge"
  project    = "other-project"
  location   = "us-east4"
  aws_region = "us-east-1"

  authorization {
    admin_users {
      username = "sre@example.com"
    }
  }

  control_plane {
    version              = "1.33.4-gke.900"
    iam_instance_profile = "control-plane-b"
    subnet_ids           = ["subnet-0c3", "subnet-0a1"]

    aws_services_authentication {
      role_arn = "arn:aws:iam::111122223333:role/api-b"
    }

    config_encryption {
      kms_key_arn = "arn:aws:kms:us-east-1:111122223333:key/config-b"
    }

    database_encryption {
      kms_key_arn = "arn:aws:kms:us-east-1:111122223333:key/etcd"
    }

    main_volume {
      iops        = 3500
      kms_key_arn = "arn:aws:kms:us-east-1:111122223333:key/main"
      size_gib    = 10
      throughput  = 200
      volume_type = "GP3"
    }

    root_volume {
      size_gib = 80
    }
  }

  fleet {
    project = "123456789012"
  }

  networking {
    vpc_id                      = "vpc-0f00"
    pod_address_cidr_blocks     = ["10.2.0.0/16"]
    service_address_cidr_blocks = ["10.1.0.0/16"]
  }
}

resource "google_container_aws_node_pool" "this" {
  name      = "general"
  project   = google_container_aws_cluster.this.project
  cluster   = google_container_aws_cluster.this.name
  location  = google_container_aws_cluster.this.location
  version   = "1.33.4-gke.900"
  subnet_id = "subnet-0a1"

  autoscaling {
    min_node_count = 0
    max_node_count = 8
  }

  config {
    iam_instance_profile = "nodes-b"

    config_encryption {
      kms_key_arn = "arn:aws:kms:us-east-1:111122223333:key/config-b"
    }

    root_volume {
      size_gib = 80
    }

    taints {
      key    = "dedicated"
      value  = "edge"
      effect = "NO_SCHEDULE"
    }

    taints {
      key    = "burst"
      value  = "true"
      effect = "PREFER_NO_SCHEDULE"
    }
  }

  kubelet_config {
    cpu_cfs_quota        = true
    cpu_cfs_quota_period = "50ms"
    cpu_manager_policy   = "static"
    pod_pids_limit       = 2048
  }

  max_pods_constraint {
    max_pods_per_node = 64
  }
}

# include: ../../fragments/aws-outputs.hcl
