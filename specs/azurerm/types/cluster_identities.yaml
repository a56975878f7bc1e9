description: Who a cluster acts as in Azure, and how its users and workloads sign in.
fields:
  identity:
    type: identity
    also_send: { properties.servicePrincipalProfile.clientId: msi }
    read_as: { if: reply.identity.type != 'None', value: "{identity}" }
  service_principal:
    description: An application that the control plane acts as, in place of a managed identity. Adding it replaces the cluster.
    api: properties.servicePrincipalProfile
    read_as: { if: "not matches(service_principal.client_id, '(?i)^msi$')", value: "{service_principal}" }
    fields:
      client_id: { type: string, required: true, min_length: 1, replace_if: not set(old.client_id), description: The application's id. }
      client_secret: { type: string, required: true, sensitive: true, min_length: 1, returned: false, api: secret, description: Its secret. }
    rules:
      - if: matches(client_id, '(?i)^msi$')
        error: For a managed identity, write `identity` in place of `service_principal`.
  kubelet_identity:
    description: The managed identity that nodes act as, such as to pull images.
    computed: true
    api: properties.identityProfile.kubeletidentity
    changes_if: set(identity) and not set(old.identity)
    fields:
      client_id: &given
        type: string
        description: The identity's client id.
        computed: true
        immutable: true
        min_length: 1
        requires: object_id
      object_id: { <<: *given, requires: user_assigned_identity_id, description: Its principal's id. }
      user_assigned_identity_id:
        <<: *given
        description: Its id in the resource manager.
        requires: client_id
        api: resourceId
        equivalent: case
        read_as: >-
          {extract(reply.resourceId, '(?i)^/subscriptions/[^/]+')}/resourceGroups/{extract(reply.resourceId,
          '(?i)/resourceGroups/([^/]+)')}/providers/Microsoft.ManagedIdentity/userAssignedIdentities/{name(user_assigned_identity_id)}

  role_based_access_control_enabled:
    { type: bool, default: true, immutable: true, api: properties.enableRBAC, if_missing: true, description: Turns on Kubernetes' roles. }
  azure_active_directory_role_based_access_control:
    description: Signs users in through Entra. AKS cannot turn this off again.
    api: properties.aadProfile
    also_send: { properties.aadProfile.managed: true }
    zero: exact
    rules: { at_least_one_of: [tenant_id, admin_group_object_ids] }
    fields:
      tenant_id: { type: string, computed: true, api: tenantID, pattern: "^([0-9a-fA-F-]{36})?$", description: "The users' tenant, if not the subscription's." }
      admin_group_object_ids:
        { type: list<string>, api: adminGroupObjectIDs, zero: always, pattern: "^[0-9a-fA-F-]{36}$", description: The groups whose members administer the cluster. }
      azure_rbac_enabled: { type: bool, api: enableAzureRBAC, zero: always, description: Lets Azure's roles grant access inside the cluster. }
  local_account_disabled: { type: bool, api: properties.disableLocalAccounts, zero: always, description: Leaves Entra as the only way to sign in. }

  oidc_issuer_enabled:
    type: bool
    description: Publishes the keys of service accounts' tokens. Turning it off replaces the cluster.
    computed: true
    api: properties.oidcIssuerProfile.enabled
    replace_if: not oidc_issuer_enabled
  oidc_issuer_url:
    { type: string, output: true, api: properties.oidcIssuerProfile.issuerURL, changes_if: changed(oidc_issuer_enabled), description: The issuer of those tokens. }
  workload_identity_enabled:
    type: bool
    description: Lets pods trade those tokens for Entra's.
    default: false
    api: properties.securityProfile.workloadIdentity.enabled
    zero: omitted
    if_removed: false

rules:
  - exactly_one_of: [identity, service_principal]
  - if: configured(kubelet_identity.client_id) and not set(identity.identity_ids)
    error: A `kubelet_identity` needs `identity_ids` in `identity`.
  - if: creating() and workload_identity_enabled and not oidc_issuer_enabled
    error: "`oidc_issuer_enabled` must be set to `true` for `workload_identity_enabled`."
