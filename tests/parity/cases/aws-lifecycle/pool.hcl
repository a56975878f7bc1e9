location  = "us-east4"
version   = "1.32.8-gke.600"
subnet_id = "subnet-0a1"

autoscaling {
  min_node_count = 1
  max_node_count = 3
}

max_pods_constraint {
  max_pods_per_node = 110
}
