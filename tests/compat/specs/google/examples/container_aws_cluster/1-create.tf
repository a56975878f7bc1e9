resource "google_container_aws_cluster" "example" {
  name        = "edge"
  location    = "us-east4"
  aws_region  = "us-east-1"
  description = "Edge workloads"

  authorization {
    admin_users {
      username = "ops@example.com"
    }
  }

  control_plane {
    version              = "1.32.8-gke.600"
    iam_instance_profile = "edge-control-plane"
    subnet_ids           = ["subnet-0a1", "subnet-0b2", "subnet-0c3"]

    aws_services_authentication {
      role_arn = "arn:aws:iam::111122223333:role/edge-api"
    }

    config_encryption {
      kms_key_arn = "arn:aws:kms:us-east-1:111122223333:key/config"
    }

    database_encryption {
      kms_key_arn = "arn:aws:kms:us-east-1:111122223333:key/etcd"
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
