provider "gitea" {
  url   = "http://127.0.0.1:33817"
  token = "dummy"
}

variable "access" {
  description = "What the team may do with the code."
  default     = "read"
}

resource "gitea_organization" "acme" {
  name      = "acme"
  full_name = "Acme Tools"
}

resource "gitea_team" "builders" {
  organization     = gitea_organization.acme.name
  name             = "builders"
  access           = { "repo.code" = var.access, "repo.issues" = "write" }
  all_repositories = true
}

resource "gitea_repository" "anvil" {
  organization = gitea_organization.acme.name
  name         = "anvil"
  description  = "Something to hammer on"
  topics       = ["rust", "tools"]
  private      = true
}

output "clone_url" {
  value = gitea_repository.anvil.clone_url
}
