provider "google" {
  project                       = "parity-project"
  region                        = "us-central1"
  zone                          = "us-central1-a"
  access_token                  = "parity-token"
  poll_interval                 = "10ms"
  universe_domain               = "parity.invalid"
  container_custom_endpoint     = "http://127.0.0.1:44773/container/v1/"
  container_aws_custom_endpoint = "http://127.0.0.1:44773/gkemulticloud/v1/"
  compute_custom_endpoint       = "http://127.0.0.1:44773/compute/v1/"
}

# Every attribute of both resources.
resource "google_container_aws_cluster" "this" {
  name            = "edge"
  project         = "other-project"
  location        = "us-east4"
  aws_region      = "us-east-1"
  description     = "Edge workloads"
  annotations     = { owner = "edge", "example.com/tier" = "gold" }
  deletion_policy = "DELETE"

  authorization {
    admin_users {
      username = "sre@example.com"
    }

    admin_users {
      username = "ops@example.com"
    }

    admin_groups {
      group = "admins-a@example.com"
    }
  }

  binary_authorization {
    evaluation_mode = "DISABLED"
  }

  control_plane {
    version              = "1.32.8-gke.600"
    iam_instance_profile = "control-plane-a"
    instance_type        = "t3.medium"
    subnet_ids           = ["subnet-0c3", "subnet-0a1"]
    security_group_ids   = ["sg-2", "sg-1"]
    tags                 = { team = "edge", Cost_Center = "7" }

    aws_services_authentication {
      role_arn          = "arn:aws:iam::111122223333:role/api-a"
      role_session_name = "session-a"
    }

    config_encryption {
      kms_key_arn = "arn:aws:kms:us-east-1:111122223333:key/config-a"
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

    proxy_config {
      secret_arn     = "arn:aws:secretsmanager:us-east-1:111122223333:secret:proxy-a"
      secret_version = "version-a"
    }

    root_volume {
      iops        = 3000
      kms_key_arn = "arn:aws:kms:us-east-1:111122223333:key/root-a"
      size_gib    = 40
      throughput  = 150
      volume_type = "GP3"
    }

    ssh_config {
      ec2_key_pair = "key-a"
    }
  }

  fleet {
    project = "123456789012"
  }

  networking {
    vpc_id                          = "vpc-0f00"
    pod_address_cidr_blocks         = ["10.2.0.0/16"]
    service_address_cidr_blocks     = ["10.1.0.0/16"]
    per_node_pool_sg_rules_disabled = true
  }

  timeouts {
    create = "30m"
    update = "10m"
    delete = "1h"
  }
}

resource "google_container_aws_node_pool" "this" {
  name            = "general"
  project         = google_container_aws_cluster.this.project
  cluster         = google_container_aws_cluster.this.name
  location        = google_container_aws_cluster.this.location
  version         = "1.32.8-gke.600"
  subnet_id       = "subnet-0a1"
  annotations     = { owner = "edge", "example.com/tier" = "gold" }
  deletion_policy = "DELETE"

  autoscaling {
    min_node_count = 1
    max_node_count = 3
  }

  config {
    iam_instance_profile = "nodes-a"
    instance_type        = "t3.large"
    labels               = { pool = "general", snake_key = "kept" }
    security_group_ids   = ["sg-2", "sg-1"]
    tags                 = { team = "edge", Cost_Center = "7" }

    autoscaling_metrics_collection {
      granularity = "1Minute"
      metrics     = ["GroupMinSize", "GroupMaxSize"]
    }

    config_encryption {
      kms_key_arn = "arn:aws:kms:us-east-1:111122223333:key/config-a"
    }

    proxy_config {
      secret_arn     = "arn:aws:secretsmanager:us-east-1:111122223333:secret:proxy-a"
      secret_version = "version-a"
    }

    root_volume {
      iops        = 3000
      kms_key_arn = "arn:aws:kms:us-east-1:111122223333:key/root-a"
      size_gib    = 40
      throughput  = 150
      volume_type = "GP3"
    }

    ssh_config {
      ec2_key_pair = "key-a"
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

  management {
    auto_repair = true
  }

  max_pods_constraint {
    max_pods_per_node = 64
  }

  update_settings {
    surge_settings {
      max_surge       = 2
      max_unavailable = 1
    }
  }

  timeouts {
    create = "30m"
    update = "10m"
    delete = "1h"
  }
}

# Everything but etag and timeouts, so that the recording also pins what unset attributes read as.
