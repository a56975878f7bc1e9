data "google_container_cluster" "main" {
  name     = "main"
  location = "us-central1"
}

output "api_server" {
  value = "https://${data.google_container_cluster.main.endpoint}"
}
