description: Settings for containerd on each node.
fields:
  writable_cgroups: { type: switch, description: Lets containers write to their own control groups. }

  private_registry_access_config:
    description: Access to registries whose certificates come from a private authority.
    fields:
      enabled: { type: bool, required: true, description: Turns it on. }
      certificate_authority_domain_config:
        type: list
        description: An authority, and the registries that it vouches for.
        fields:
          fqdns: { type: list<string>, required: true, description: "The registries' hosts, each with an optional port." }
          gcp_secret_manager_certificate_config:
            description: Where the authority's certificate is kept.
            required: true
            fields:
              secret_uri: { type: string, required: true, description: The full name of the secret's version. }

  registry_hosts:
    type: list
    description: Mirrors and connection settings for a registry.
    fields:
      server: { type: string, required: true, description: The registry's name as images spell it. }
      hosts:
        type: list
        description: The hosts to try for it, in order.
        fields:
          host: { type: string, required: true, description: The host's name or URL. }
          capabilities: { type: list<string>, description: "What it may be used for, such as `HOST_CAPABILITY_PULL`." }
          dial_timeout: { type: string, description: How long to wait for a connection. }
          override_path: { type: bool, description: Takes the URL's path as the root of the registry's API. }
          ca: { type: list<registry_secret>, description: An authority to trust for it. }
          client:
            type: list
            description: A client certificate to present.
            fields:
              cert: { type: registry_secret, required: true, description: The certificate. }
              key: { type: registry_secret, description: Its private key. }
          header:
            type: list
            description: A header to send with each request.
            fields:
              key: { type: string, required: true, description: Its name. }
              value: { type: list<string>, required: true, description: Its values. }
