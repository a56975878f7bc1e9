resource "gitea_organization" "example" {
  name = "specform-test-repository"
}

resource "gitea_repository" "example" {
  organization = gitea_organization.example.name
  name         = "anvil"
  website      = "https://example.com/anvil"
  topics       = ["rust", "tools"]
  auto_init    = true
}
