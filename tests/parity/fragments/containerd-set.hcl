private_registry_access_config {
  enabled = true
  certificate_authority_domain_config {
    fqdns = ["a.registry.example.com", "10.0.0.5:8443"]
    gcp_secret_manager_certificate_config {
      secret_uri = "projects/parity-project/secrets/ca/versions/1"
    }
  }
}

registry_hosts {
  server = "a.example.com"
  hosts {
    host          = "https://mirror-a.example.com"
    capabilities  = ["HOST_CAPABILITY_PULL", "HOST_CAPABILITY_RESOLVE"]
    dial_timeout  = "10s"
    override_path = true
    ca {
      gcp_secret_manager_secret_uri = "projects/parity-project/secrets/mirror-ca/versions/1"
    }
    client {
      cert {
        gcp_secret_manager_secret_uri = "projects/parity-project/secrets/cert/versions/1"
      }
      key {
        gcp_secret_manager_secret_uri = "projects/parity-project/secrets/key/versions/1"
      }
    }
    header {
      key   = "X-Mirror-a"
      value = ["a", "all"]
    }
  }
}

writable_cgroups {
  enabled = true
}
