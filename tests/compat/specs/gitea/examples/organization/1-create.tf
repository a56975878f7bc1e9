resource "gitea_organization" "example" {
  name        = "specform-test"
  description = "Tools and libraries"
}
