description: Updates a cluster's add-ons, autoscaling and security.
steps:
  - { fields: addons_config, put: "{id}", body: { update.desiredAddonsConfig: "{addons_config}" } }
  # It needs its add-on first.
  - { fields: network_policy, post: "{id}:setNetworkPolicy" }
  - { fields: fleet, put: "{id}", body: { update.desiredFleet: "{fleet}" } }
  - { fields: enterprise_config, put: "{id}", body: { update.desiredEnterpriseConfig: "{enterprise_config}" } }
  # GKE refuses an API that is on already.
  - fields: enable_k8s_beta_apis
    put: "{id}"
    body: { update.desiredK8sBetaApis.enabledApis: "{added(enable_k8s_beta_apis.enabled_apis)}" }

  - { fields: cluster_autoscaling, put: "{id}", body: { update.desiredClusterAutoscaling: "{cluster_autoscaling}" } }
  - fields: vertical_pod_autoscaling
    put: "{id}"
    body: { update.desiredVerticalPodAutoscaling: "{vertical_pod_autoscaling}" }
  - { fields: pod_autoscaling, put: "{id}", body: { update.desiredPodAutoscaling: "{pod_autoscaling}" } }
  - fields: allow_net_admin
    put: "{id}"
    body: { update.desiredAutopilotWorkloadPolicyConfig.allowNetAdmin: "{allow_net_admin}" }
  - fields: autopilot_privileged_admission
    put: "{id}"
    body: { update.desiredPrivilegedAdmissionConfig.allowlistPaths: "{autopilot_privileged_admission}" }
  - fields: autopilot_cluster_policy_config
    put: "{id}"
    body: { update.desiredAutopilotClusterPolicyConfig: "{autopilot_cluster_policy_config}" }

  - { fields: enable_legacy_abac, post: "{id}:setLegacyAbac", body: { enabled: "{enable_legacy_abac}" } }
  - fields: anonymous_authentication_config
    put: "{id}"
    body: { update.desiredAnonymousAuthenticationConfig: "{anonymous_authentication_config}" }
  - { fields: rbac_binding_config, put: "{id}", body: { update.desiredRbacBindingConfig: "{rbac_binding_config}" } }
  - fields: authenticator_groups_config
    put: "{id}"
    body: { update.desiredAuthenticatorGroupsConfig: "{authenticator_groups_config}" }
  - { fields: identity_service_config, put: "{id}", body: { update.desiredIdentityServiceConfig: "{identity_service_config}" } }
  - fields: workload_identity_config
    put: "{id}"
    body: { update.desiredWorkloadIdentityConfig: "{workload_identity_config}" }
  - { fields: mesh_certificates, put: "{id}", body: { update.desiredMeshCertificates: "{mesh_certificates}" } }
  - { fields: enable_shielded_nodes, put: "{id}", body: { update.desiredShieldedNodes.enabled: "{enable_shielded_nodes}" } }
  - { fields: binary_authorization, put: "{id}", body: { update.desiredBinaryAuthorization: "{binary_authorization}" } }
  - { fields: security_posture_config, put: "{id}", body: { update.desiredSecurityPostureConfig: "{security_posture_config}" } }
  - { editions: beta, fields: protect_config, put: "{id}", body: { update.desiredProtectConfig: "{protect_config}" } }
  - editions: beta
    fields: pod_security_policy_config
    put: "{id}"
    body: { update.desiredPodSecurityPolicyConfig: "{pod_security_policy_config}" }
  - editions: beta
    fields: workload_alts_config
    put: "{id}"
    body: { update.desiredWorkloadAltsConfig: "{workload_alts_config}" }
  - { fields: database_encryption, put: "{id}", body: { update.desiredDatabaseEncryption: "{database_encryption}" } }
  - { fields: secret_manager_config, put: "{id}", body: { update.desiredSecretManagerConfig: "{secret_manager_config}" } }
  - { fields: secret_sync_config, put: "{id}", body: { update.desiredSecretSyncConfig: "{secret_sync_config}" } }
  - { fields: user_managed_keys_config, put: "{id}", body: { update.desiredUserManagedKeysConfig: "{user_managed_keys_config}" } }
