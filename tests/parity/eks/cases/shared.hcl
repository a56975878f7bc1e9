locals {
  role    = "arn:aws:iam::123456789012:role"
  subnets = ["subnet-b", "subnet-a"]
}
