# More features, and another machine.
locals {
  grown  = true
  labels = { team = "web" }
  zones  = ["us-central1-a", "us-central1-b"]
  pools = {
    general = { autoscaling = true, machine = "n2-standard-4", gpus = 0 }
    gpu     = { autoscaling = false, machine = "g2-standard-4", gpus = 1 }
  }
}

# include: main.hcl
