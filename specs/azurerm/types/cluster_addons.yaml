description: A cluster's add-ons. AKS leaves one on unless it is told otherwise.
under: properties.addonProfiles
x-addon: &addon { presence: enabled, zero: exact, if_removed: { enabled: false } }
x-identity: &identity { type: managed_identity, output: true, api: identity, changes_if: changed(root.identity.type) }
constants: { azurepolicy.config.version: v2 }
fields:
  azure_policy_enabled: { type: bool, api: azurepolicy.enabled, zero: always, description: Enforces Azure Policy inside the cluster. }
  open_service_mesh_enabled: { type: bool, api: openServiceMesh.enabled, zero: omitted, if_removed: false, description: Runs Open Service Mesh. }
  http_application_routing_enabled:
    { type: bool, api: httpApplicationRouting.enabled, zero: omitted, if_removed: false, description: Runs the older ingress add-on. }
  http_application_routing_zone_name:
    type: string
    description: That add-on's DNS zone.
    output: true
    api: httpApplicationRouting.config.HTTPApplicationRoutingZoneName
    changes_if: changed(http_application_routing_enabled)

  aci_connector_linux:
    <<: *addon
    description: Runs pods on Container Instances, as virtual nodes.
    fields:
      subnet_name: { type: string, required: true, min_length: 1, api: config.SubnetName, description: The subnet for those pods. }
      connector_identity: *identity
  confidential_computing:
    <<: *addon
    description: Gives pods access to Intel SGX.
    api: ACCSGXDevicePlugin
    fields:
      sgx_quote_helper_enabled: { type: bool, required: true, api: config.ACCSGXQuoteHelperEnabled, send_as: string, description: Runs the helper for attestation. }
  ingress_application_gateway:
    <<: *addon
    description: Serves ingresses through an Application Gateway.
    rules: { exactly_one_of: [gateway_id, subnet_cidr, subnet_id] }
    fields:
      gateway_id: { type: string, api: config.applicationGatewayId, equivalent: case, description: A gateway of yours. }
      gateway_name: { type: string, min_length: 1, api: config.applicationGatewayName, description: The name for a gateway that AKS makes. }
      subnet_cidr: { type: string, format: cidr, api: config.subnetCIDR, description: The range of a new subnet for that gateway. }
      subnet_id: { type: string, api: config.subnetId, equivalent: case, description: An existing subnet for it. }
      effective_gateway_id:
        type: string
        description: The gateway in use.
        output: true
        api: config.effectiveApplicationGatewayId
        changes_if: changed(gateway_id, gateway_name, subnet_cidr, subnet_id)
      ingress_application_gateway_identity: *identity
  key_vault_secrets_provider:
    <<: *addon
    description: Mounts secrets from Key Vault into pods.
    api: azureKeyvaultSecretsProvider
    rules: { at_least_one_of: [secret_rotation_enabled, secret_rotation_interval] }
    fields:
      secret_rotation_enabled: { type: bool, default: false, api: config.enableSecretRotation, send_as: string, if_missing: true, description: Keeps them up to date. }
      secret_rotation_interval: { type: string, default: 2m, api: config.rotationPollInterval, pattern: "^([0-9.]+[a-zµ]+)+$", description: How often. }
      secret_identity: *identity
  oms_agent:
    <<: *addon
    description: Sends logs to Azure Monitor.
    api: omsagent
    fields:
      log_analytics_workspace_id:
        type: string
        description: The workspace that takes them.
        required: true
        pattern: (?i)/workspaces/[^/]+$
        api: config.logAnalyticsWorkspaceResourceID
        equivalent: case
      msi_auth_for_monitoring_enabled:
        { type: bool, api: config.useAADAuth, send_as: string, if_unset: "false", description: Signs in there with a managed identity. }
      oms_agent_identity: *identity
