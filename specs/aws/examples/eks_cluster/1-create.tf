resource "aws_eks_cluster" "example" {
  name     = "example"
  role_arn = "arn:aws:iam::111122223333:role/cluster"
  version  = "1.32"

  access_config {
    authentication_mode = "API"
  }

  vpc_config {
    subnet_ids = ["subnet-0a1", "subnet-0b2"]
  }
}
