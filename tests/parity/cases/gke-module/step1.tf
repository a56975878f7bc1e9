# Mostly defaults.
locals {
  grown  = false
  labels = {}
  zones  = ["us-central1-a", "us-central1-b"]
  pools = {
    general = { autoscaling = true, machine = "e2-medium", gpus = 0 }
    gpu     = { autoscaling = false, machine = "g2-standard-4", gpus = 1 }
  }
}

# include: main.hcl
