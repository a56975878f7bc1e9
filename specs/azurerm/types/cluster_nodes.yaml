description: A cluster's default pool, and what all of its nodes share.
under: properties
fields:
  default_node_pool: { type: default_pool, required: true, api: "agentPoolProfiles[0]" }
  auto_scaler_profile:
    type: autoscaler
    computed: true
    changes_if: changed(default_node_pool.auto_scaling_enabled)
  node_provisioning_profile:
    description: Whether AKS makes pools by itself to suit the pods.
    computed: true
    rules: { at_least_one_of: [mode, default_node_pools] }
    fields:
      mode: { values: [Auto, Manual], default: Manual, description: "`Auto` turns that on." }
      default_node_pools: { values: [Auto, None], default: Auto, description: Whether it starts with a standard set of such pools. }
  bootstrap_profile:
    description: Where new nodes get their software.
    computed: true
    fields:
      artifact_source: { values: [Cache, Direct], default: Direct, description: "From a registry of yours, or from Microsoft's." }
      container_registry_id: { type: string, equivalent: case, pattern: "(?i)/registries/[^/]+$", description: That registry. }

  linux_profile:
    description: SSH access to Linux nodes.
    fields:
      admin_username: { type: string, required: true, immutable: true, pattern: "^[A-Za-z][-A-Za-z0-9_]*$", description: The administrator's name. }
      ssh_key:
        description: The administrator's key.
        required: true
        api: ssh.publicKeys[0]
        fields:
          key_data: { type: string, required: true, immutable: true, min_length: 1, description: The public key. }
  windows_profile:
    description: Access to Windows nodes.
    computed: true
    changes_if: changed(network_profile.network_plugin)
    fields:
      admin_username: { type: string, required: true, immutable: true, description: The administrator's name. }
      admin_password:
        type: string
        description: The administrator's password.
        required: true
        sensitive: true
        returned: false
        min_length: 8
        max_length: 123
        send_to: { adminPassword: { if: changed(root.windows_profile), value: "{admin_password}" } }
      license:
        values: [Windows_Server]
        description: Uses licences that you have already.
        api: licenseType
        if_unset: None
        read_as: { if: reply.licenseType != 'None', value: "{license}" }
      gmsa:
        description: Lets pods use group managed service accounts. Removing it replaces the cluster.
        api: gmsaProfile
        presence: enabled
        zero: exact
        replace_if: not set(gmsa)
        fields:
          dns_server:
            type: string
            description: The domain's DNS server, or `""` for the network's.
            required: true
            replace_if: not set(dns_server)
          root_domain:
            type: string
            description: The domain's name, or `""` for the network's.
            required: true
            api: rootDomainName
            replace_if: not set(root_domain)

  http_proxy_config:
    description: A proxy for the nodes' own traffic.
    fields:
      http_proxy: { type: string, if_unset: "", description: The proxy for HTTP. }
      https_proxy: { type: string, if_unset: "", description: The proxy for HTTPS. }
      no_proxy:
        type: set<string>
        description: Hosts to reach directly. Those that AKS adds are left alone.
        zero: always
        server_entries: "*"
      trusted_ca: { type: string, sensitive: true, description: "The proxy's certificate authority, in base64." }
