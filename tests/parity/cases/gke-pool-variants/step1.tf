# The swap profiles that the every-attribute cases leave out, generated names and either spelling of a disk.
resource "google_container_cluster" "default_pool" {
  name                = "default-pool"
  location            = "us-central1-a"
  initial_node_count  = 1
  deletion_protection = false

  node_config {
    linux_node_config {
      swap_config {
        enabled = true
        boot_disk_profile {
          swap_size_percent = 10
        }
      }
    }
  }
}

resource "google_container_cluster" "inline" {
  name                = "inline"
  location            = "us-central1-a"
  deletion_protection = false

  node_pool {
    name_prefix        = "generated-"
    initial_node_count = 1
    node_config {
      linux_node_config {
        swap_config {
          enabled = true
          boot_disk_profile {
            swap_size_percent = 10
          }
        }
      }
    }
    upgrade_settings {
      max_surge       = 1
      max_unavailable = 0
    }
  }
}

resource "google_container_cluster" "separate" {
  name                = "separate"
  location            = "us-central1-a"
  initial_node_count  = 1
  deletion_protection = false
}

resource "google_container_node_pool" "named" {
  name     = "named"
  location = "us-central1-a"
  cluster  = google_container_cluster.separate.name

  autoscaling {
    max_node_count = 3
  }

  node_config {
    disk_size_gb = 50
    linux_node_config {
      swap_config {
        enabled = true
        boot_disk_profile {
          swap_size_percent = 10
        }
      }
    }
  }
}

resource "google_container_node_pool" "generated" {
  name_prefix = "generated-"
  location    = "us-central1-a"
  cluster     = google_container_cluster.separate.name
  node_count  = 1
  depends_on  = [google_container_node_pool.named]

  node_config {
    preemptible     = true
    service_account = "nodes-a@parity-project.iam.gserviceaccount.com"
    guest_accelerator {
      count = 0
      type  = "nvidia-l4"
    }
  }
}

# include: outputs.hcl
