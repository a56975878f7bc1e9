data "google_container_engine_versions" "minor" {
  location       = "us-central1"
  version_prefix = "1.33."
}

output "newest_patch" {
  value = data.google_container_engine_versions.minor.latest_master_version
}
