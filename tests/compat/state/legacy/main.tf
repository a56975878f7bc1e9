provider "legacy" {
  endpoint       = "http://127.0.0.1:34615/api/"
  default_labels = { owner = "everyone" }
}

resource "legacy_disk" "a" {
  name_prefix = "disk-"
  network     = "default"
  labels      = { team = "shop" }

  backup {
    copies = 2
  }

  lock {
    held = true
  }

  snapshot {
    hour = 0
  }

  snapshot {
    hour = 12
  }
}

resource "legacy_manifest" "a" {
  name     = "a"
  replicas = 2
  image    = "DEBIAN"

  drain {
    seconds = 30
  }

  card {
    count = 1
  }

  on_cloud {
    region = "west"
  }
}
