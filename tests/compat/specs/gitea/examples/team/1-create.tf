resource "gitea_organization" "example" {
  name = "specform-test-team"
}

resource "gitea_team" "example" {
  organization = gitea_organization.example.name
  name         = "readers"
  description  = "They follow the work"
  access       = { "repo.code" = "read" }
}
