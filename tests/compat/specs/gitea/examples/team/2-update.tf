resource "gitea_organization" "example" {
  name = "specform-test-team"
}

resource "gitea_team" "example" {
  organization     = gitea_organization.example.name
  name             = "writers"
  access           = { "repo.code" = "write", "repo.issues" = "read" }
  all_repositories = true
}
