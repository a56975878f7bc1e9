terraform {
  required_providers {
    opentelekomcloud = {
      source = "specform/opentelekomcloud"
    }
  }
}

provider "opentelekomcloud" {}

variable "pools" {
  type = map(number)
  default = {
    batch = 1
    web   = 2
  }
  description = "The number of nodes in each pool."
}

variable "subnet_id" {
  type = string
}

variable "vpc_id" {
  type = string
}

resource "opentelekomcloud_cce_cluster_v3" "demo" {
  name                   = "demo"
  description            = "Written in Rust, where $${this} is only text."
  cluster_type           = "VirtualMachine"
  flavor_id              = "cce.s1.small"
  vpc_id                 = var.vpc_id
  subnet_id              = var.subnet_id
  container_network_type = "overlay_l2"
  kube_proxy_mode        = "ipvs"

  timeouts {
    create = "45m"
  }
}

resource "opentelekomcloud_cce_node_pool_v3" "pools" {
  for_each           = var.pools
  cluster_id         = opentelekomcloud_cce_cluster_v3.demo.id
  name               = "${opentelekomcloud_cce_cluster_v3.demo.name}-${each.key}"
  initial_node_count = each.value
  flavor             = "s3.large.2"
  key_pair           = "demo-key"
  k8s_tags = {
    "example.com/pool" = each.key
  }

  root_volume {
    size       = 40
    volumetype = "SSD"
  }

  data_volumes {
    size       = 100
    volumetype = "SSD"
  }

  lifecycle {
    ignore_changes = [initial_node_count]
  }
}

output "api_server" {
  value = opentelekomcloud_cce_cluster_v3.demo.certificate_clusters[0].server
}

output "pool_names" {
  value = [for item in opentelekomcloud_cce_node_pool_v3.pools : item.name]
}

output "web_disk" {
  value = "${opentelekomcloud_cce_node_pool_v3.pools["web"].root_volume[0].size} GB"
}
