private_registry_access_config {
  enabled = true
  certificate_authority_domain_config {
    fqdns = ["b.registry.example.com", "10.0.0.5:8443"]
    gcp_secret_manager_certificate_config {
      secret_uri = "projects/parity-project/secrets/ca/versions/2"
    }
  }
}

registry_hosts {
  server = "b.example.com"
  hosts {
    host          = "https://mirror-b.example.com"
    capabilities  = ["HOST_CAPABILITY_PUSH"]
    dial_timeout  = "20s"
    override_path = false
    ca {
      gcp_secret_manager_secret_uri = "projects/parity-project/secrets/mirror-ca/versions/2"
    }
    client {
      cert {
        gcp_secret_manager_secret_uri = "projects/parity-project/secrets/cert/versions/2"
      }
      key {
        gcp_secret_manager_secret_uri = "projects/parity-project/secrets/key/versions/2"
      }
    }
    header {
      key   = "X-Mirror-b"
      value = ["b", "all"]
    }
  }
  hosts {
    host = "https://fallback.example.com"
  }
}

writable_cgroups {
  enabled = true
}
