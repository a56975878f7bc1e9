resource "gitea_organization" "example" {
  name = "specform-test-repository"
}

resource "gitea_repository" "example" {
  organization = gitea_organization.example.name
  name         = "anvil"
  description  = "Something to hammer on"
  private      = true
  wiki         = false
  auto_init    = true
}
