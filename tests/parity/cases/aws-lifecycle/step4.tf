# One resource abandons the guarded pool while another imports it by a short id.

# include: cluster-with-blocks.hcl

resource "google_container_aws_node_pool" "this" {
  name    = "general"
  cluster = google_container_aws_cluster.this.name

  # include: pool.hcl

  config {
    iam_instance_profile = "nodes"

    config_encryption {
      kms_key_arn = "arn:aws:kms:us-east-1:111122223333:key/config"
    }

    taints {
      key    = "dedicated"
      value  = "edge"
      effect = "NO_SCHEDULE"
    }
  }
}

resource "google_container_aws_node_pool" "adopted" {
  name    = "guarded"
  cluster = google_container_aws_cluster.this.name

  # include: pool.hcl

  config {
    iam_instance_profile = "nodes"

    config_encryption {
      kms_key_arn = "arn:aws:kms:us-east-1:111122223333:key/config"
    }

    root_volume {
      volume_type = "GP3"
    }

    ssh_config {
      ec2_key_pair = "added"
    }

    proxy_config {
      secret_arn     = "arn:aws:secretsmanager:us-east-1:111122223333:secret:proxy"
      secret_version = "1"
    }

    autoscaling_metrics_collection {
      granularity = "1Minute"
    }
  }
}

import {
  to = google_container_aws_node_pool.adopted
  id = "us-east4/edge/guarded"
}

# include: ../../fragments/aws-outputs.hcl
