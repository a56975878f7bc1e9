resource "gitea_organization" "example" {
  name       = "specform-test"
  full_name  = "The Toolsmiths"
  website    = "https://example.com/tools"
  visibility = "private"
}
