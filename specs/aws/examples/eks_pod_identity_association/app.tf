resource "aws_eks_cluster" "example" {
  name     = "example"
  role_arn = "arn:aws:iam::111122223333:role/cluster"

  access_config {
    authentication_mode = "API"
  }

  vpc_config {
    subnet_ids = ["subnet-0a1", "subnet-0b2"]
  }
}

resource "aws_eks_pod_identity_association" "example" {
  cluster_name    = aws_eks_cluster.example.name
  namespace       = "web"
  service_account = "app"
  role_arn        = "arn:aws:iam::111122223333:role/app"
}
