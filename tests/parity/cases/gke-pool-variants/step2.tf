# The next profile. The disk grows by its old name, and autoscaling goes.
resource "google_container_cluster" "default_pool" {
  name                = "default-pool"
  location            = "us-central1-a"
  initial_node_count  = 1
  deletion_protection = false

  node_config {
    linux_node_config {
      swap_config {
        enabled = true
        ephemeral_local_ssd_profile {
          swap_size_gib = 16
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
          ephemeral_local_ssd_profile {
            swap_size_gib = 16
          }
        }
      }
    }
    upgrade_settings {
      max_surge       = 2
      max_unavailable = 1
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

  node_config {
    disk_size_gb = 70
    linux_node_config {
      swap_config {
        enabled = true
        ephemeral_local_ssd_profile {
          swap_size_gib = 16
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
