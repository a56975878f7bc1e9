description: Where a cluster's API server is, and who can reach it.
under: properties
x-address: &address
  type: string
  output: true
  changes_if: changed(private_cluster_public_fqdn_enabled, api_server_access_profile.virtual_network_integration_enabled)
fields:
  dns_prefix:
    type: string
    description: The start of the API server's host name.
    immutable: true
    pattern: ^[a-zA-Z0-9]([-a-zA-Z0-9]{0,52}[a-zA-Z0-9])?$
  dns_prefix_private_cluster: { type: string, immutable: true, api: fqdnSubdomain, description: "The same, for a private cluster in a zone of yours." }
  fqdn: { <<: *address, description: The API server's public host name. }
  private_fqdn: { <<: *address, api: privateFQDN, description: Its private host name. }
  portal_fqdn: { <<: *address, api: azurePortalFQDN, description: The host name that the Azure portal uses. }

  private_cluster_enabled:
    { type: bool, default: false, immutable: true, api: apiServerAccessProfile.enablePrivateCluster, description: Gives the API server only a private address. }
  private_cluster_public_fqdn_enabled:
    { type: bool, default: false, api: apiServerAccessProfile.enablePrivateClusterPublicFQDN, description: Puts that address in public DNS too. }
  private_dns_zone_id:
    type: string
    description: A private DNS zone's id, `System` for one that AKS makes, or `None`.
    computed: true
    immutable: true
    pattern: ^(System|None|/subscriptions/.+/privateDnsZones/[^/]+)$
    api: apiServerAccessProfile.privateDNSZone
    equivalent: case
    read_as:
      - { if: private_dns_zone_id == 'system', value: System }
      - { if: private_dns_zone_id == 'none', value: None }
      - "{private_dns_zone_id}"
  run_command_enabled:
    type: bool
    description: Allows `az aks command invoke`.
    default: true
    api: apiServerAccessProfile.disableRunCommand
    send_as: negated
    if_missing: true
  api_server_access_profile:
    description: The networks that reach the API server.
    read_as: { if: count(api_server_access_profile) > 0, value: "{api_server_access_profile}" }
    fields:
      authorized_ip_ranges:
        type: set<string>
        description: The only addresses and ranges that may reach it.
        pattern: ^([0-9]{1,3}[.]){3}[0-9]{1,3}(/([12]?[0-9]|3[0-2]))?$
        api: authorizedIPRanges
        zero: omitted
        if_removed: []
      virtual_network_integration_enabled: { type: bool, default: false, api: enableVnetIntegration, description: Puts it in the cluster's virtual network. }
      subnet_id:
        type: string
        description: Its subnet there. Removing it replaces the cluster.
        equivalent: case
        pattern: (?i)/subnets/[^/]+$
        replace_if: not set(subnet_id)

rules:
  - exactly_one_of: [dns_prefix, dns_prefix_private_cluster]
  - if: set(dns_prefix_private_cluster) and creating() and not (private_cluster_enabled and matches(private_dns_zone_id, '^/'))
    error: "`dns_prefix_private_cluster` should only be set with `private_cluster_enabled` and a `private_dns_zone_id` of yours. Use `dns_prefix`."
  - if: creating() and matches(private_dns_zone_id, '^/') and root.identity.type == 'SystemAssigned'
    error: A `private_dns_zone_id` of yours needs a user assigned identity or a service principal.
