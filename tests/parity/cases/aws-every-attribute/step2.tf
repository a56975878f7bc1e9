# Every attribute that can change in place does.
resource "google_container_aws_cluster" "this" {
  name            = "edge"
  project         = "other-project"
  location        = "us-east4"
  aws_region      = "us-east-1"
  description     = "Cache workloads"
  annotations     = { owner = "cache" }
  deletion_policy = "DELETE"

  authorization {
    admin_users {
      username = "sre@example.com"
    }

    admin_groups {
      group = "admins-b@example.com"
    }
  }

  binary_authorization {
    evaluation_mode = "PROJECT_SINGLETON_POLICY_ENFORCE"
  }

  control_plane {
    version              = "1.33.4-gke.900"
    iam_instance_profile = "control-plane-b"
    instance_type        = "m5.xlarge"
    subnet_ids           = ["subnet-0c3", "subnet-0a1"]
    security_group_ids   = ["sg-3"]
    tags                 = { team = "cache" }

    aws_services_authentication {
      role_arn          = "arn:aws:iam::111122223333:role/api-b"
      role_session_name = "session-b"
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

    proxy_config {
      secret_arn     = "arn:aws:secretsmanager:us-east-1:111122223333:secret:proxy-b"
      secret_version = "version-b"
    }

    root_volume {
      iops        = 4000
      kms_key_arn = "arn:aws:kms:us-east-1:111122223333:key/root-b"
      size_gib    = 80
      throughput  = 250
      volume_type = "GP3"
    }

    ssh_config {
      ec2_key_pair = "key-b"
    }
  }

  fleet {
    project = "123456789012"
  }

  networking {
    vpc_id                          = "vpc-0f00"
    pod_address_cidr_blocks         = ["10.2.0.0/16"]
    service_address_cidr_blocks     = ["10.1.0.0/16"]
    per_node_pool_sg_rules_disabled = false
  }

  timeouts {
    create = "30m"
    update = "15m"
    delete = "1h"
  }
}

resource "google_container_aws_node_pool" "this" {
  name            = "general"
  project         = google_container_aws_cluster.this.project
  cluster         = google_container_aws_cluster.this.name
  location        = google_container_aws_cluster.this.location
  version         = "1.33.4-gke.900"
  subnet_id       = "subnet-0a1"
  annotations     = { owner = "cache" }
  deletion_policy = "DELETE"

  autoscaling {
    min_node_count = 2
    max_node_count = 8
  }

  config {
    iam_instance_profile = "nodes-b"
    instance_type        = "t3.xlarge"
    labels               = { pool = "cache" }
    security_group_ids   = ["sg-3"]
    tags                 = { team = "cache" }

    autoscaling_metrics_collection {
      granularity = "5Minutes"
      metrics     = ["GroupDesiredCapacity"]
    }

    config_encryption {
      kms_key_arn = "arn:aws:kms:us-east-1:111122223333:key/config-b"
    }

    proxy_config {
      secret_arn     = "arn:aws:secretsmanager:us-east-1:111122223333:secret:proxy-b"
      secret_version = "version-b"
    }

    root_volume {
      iops        = 4000
      kms_key_arn = "arn:aws:kms:us-east-1:111122223333:key/root-b"
      size_gib    = 80
      throughput  = 250
      volume_type = "GP3"
    }

    ssh_config {
      ec2_key_pair = "key-b"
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
    auto_repair = false
  }

  max_pods_constraint {
    max_pods_per_node = 64
  }

  update_settings {
    surge_settings {
      max_surge       = 3
      max_unavailable = 2
    }
  }

  timeouts {
    create = "30m"
    update = "15m"
    delete = "1h"
  }
}

# include: ../../fragments/aws-outputs.hcl
