description: The parts of a cluster that are about identity, secrets and hardening.
fields:
  master_auth:
    description: Certificates for talking to the control plane.
    computed: true
    fields:
      client_certificate_config:
        description: A client certificate, which is a legacy way to log in.
        required: true
        immutable: true
        by_hook: read
        fields:
          issue_client_certificate: { type: bool, required: true, description: Issues one. }
      client_certificate: { type: string, output: true, description: "That certificate, as PEM in base64." }
      client_key: { type: string, output: true, sensitive: true, description: "Its private key, as PEM in base64." }
      cluster_ca_certificate: { type: string, output: true, description: "The cluster's root certificate, as PEM in base64." }
    hooks: { flatten: "cluster::infer_client_certificate" }
  enable_legacy_abac:
    type: bool
    description: Grants permissions by the old attribute-based rules as well as by RBAC.
    default: false
    api: legacyAbac.enabled
  anonymous_authentication_config:
    description: What callers without credentials can reach.
    computed: true
    fields:
      mode: { values: [ENABLED, LIMITED], required: true, description: "`LIMITED` leaves them only the health checks." }
  rbac_binding_config:
    description: Whether roles may be bound to groups that hold nearly everyone.
    computed: true
    fields:
      enable_insecure_binding_system_authenticated: { type: bool, if_unset: false, description: "Allows `system:authenticated`." }
      enable_insecure_binding_system_unauthenticated:
        type: bool
        description: Allows `system:unauthenticated` and `system:anonymous`.
        if_unset: false
  authenticator_groups_config:
    description: Lets RBAC name Google groups.
    computed: true
    fields:
      security_group:
        type: string
        description: The group that holds those groups, `gke-security-groups@DOMAIN`. An empty one turns this off.
        required: true
        also_send: { enabled: true }
  identity_service_config:
    description: Logging in through an outside OIDC provider.
    computed: true
    fields:
      enabled: { type: bool, description: Turns it on. }
  workload_identity_config:
    description: Lets pods authenticate to Google Cloud as their Kubernetes service accounts.
    computed: true
    fields:
      workload_pool: { type: string, description: "`PROJECT.svc.id.goog`. An empty one turns this off." }
  mesh_certificates:
    description: Certificates for mutual TLS between workloads.
    computed: true
    fields:
      enable_certificates: { type: bool, required: true, description: Issues them. }

  enable_shielded_nodes:
    type: bool
    description: Makes nodes prove what they are before they join.
    default: true
    conflicts_with: enable_autopilot
    api: shieldedNodes.enabled
  confidential_nodes: { type: confidential_nodes, computed: true, immutable: true }
  binary_authorization:
    description: Checks images against the project's policy before they run. To stop that, set `evaluation_mode` to `DISABLED`.
    computed: true
    reset_if: old.binary_authorization.enabled
    if_unset: { enabled: false }
    fields:
      evaluation_mode: { values: [DISABLED, PROJECT_SINGLETON_POLICY_ENFORCE], computed: true, description: Whether they are checked. }
      enabled:
        type: bool
        description: Checks them.
        deprecated: Use `evaluation_mode` instead.
        conflicts_with: [evaluation_mode, root.enable_autopilot]
        zero: omitted
  security_posture_config:
    description: Scans of the cluster's workloads.
    computed: true
    fields:
      mode:
        description: How closely their configuration is audited.
        values: [DISABLED, BASIC, ENTERPRISE, MODE_UNSPECIFIED]
        computed: true
        unset_equals: MODE_UNSPECIFIED
      vulnerability_mode:
        description: How closely their images are scanned.
        values: [VULNERABILITY_DISABLED, VULNERABILITY_BASIC, VULNERABILITY_ENTERPRISE, VULNERABILITY_MODE_UNSPECIFIED]
        computed: true
        unset_equals: VULNERABILITY_MODE_UNSPECIFIED
  protect_config:
    editions: beta
    description: The older form of `security_posture_config`.
    computed: true
    fields:
      workload_config:
        description: The audit of workloads' configuration.
        computed: true
        fields:
          audit_mode: { type: string, required: true, description: "`BASIC` or `DISABLED`." }
      workload_vulnerability_mode: { type: string, computed: true, description: "Whether images are scanned: `BASIC` or `DISABLED`." }
    rules:
      - at_least_one_of: [workload_config, workload_vulnerability_mode]
  pod_security_policy_config:
    editions: beta
    type: switch
    description: Admits only pods that a PodSecurityPolicy allows. Kubernetes 1.25 removed those.
    computed: true
    reset_if: old.pod_security_policy_config.enabled
    if_removed: { enabled: false }
    if_missing: {}
  workload_alts_config:
    editions: beta
    description: Direct connections from workloads to Google's services, which need workload identity.
    computed: true
    fields:
      enable_alts: { type: bool, required: true, description: Allows them. }

  database_encryption:
    description: Encrypts Kubernetes secrets with a key of your own.
    computed: true
    fields:
      state:
        description: Whether they are encrypted. GKE treats the two ways of saying yes as one.
        values: [ENCRYPTED, ALL_OBJECTS_ENCRYPTION_ENABLED, DECRYPTED]
        required: true
        hooks: { equivalent: "spelling::same_encryption" }
      key_name: { type: string, description: The Cloud KMS key's full name. }
  secret_manager_config:
    type: secret_feature
    description: Mounts secrets from Secret Manager as volumes.
    computed: true
    reset_if: old.secret_manager_config.enabled
    if_removed: { enabled: false }
    if_missing: {}
  secret_sync_config:
    type: secret_feature
    description: Copies secrets from Secret Manager to Kubernetes secrets.
    computed: true
    reset_if: old.secret_sync_config.enabled
    if_removed: { enabled: false }
    if_missing: {}
  user_managed_keys_config:
    description: Your own certificate authorities and keys for the control plane.
    if_removed: {}
    fields:
      cluster_ca: { type: string, immutable: true, description: The CA pool for the cluster. }
      aggregation_ca: { type: string, immutable: true, description: The CA pool for aggregated APIs. }
      etcd_api_ca: { type: string, immutable: true, description: The CA pool for etcd's clients. }
      etcd_peer_ca: { type: string, immutable: true, description: The CA pool for etcd's members. }
      control_plane_disk_encryption_key: { type: string, description: The Cloud KMS key for the control plane's disks. }
      control_plane_disk_encryption_key_versions:
        type: set<string>
        description: The versions of that key that are in use.
        output: true
        changes_if: changed(control_plane_disk_encryption_key)
      gkeops_etcd_backup_encryption_key: { type: string, description: The Cloud KMS key for etcd's backups. }
      service_account_signing_keys: { type: set<string>, description: The key versions that sign service account tokens. }
      service_account_verification_keys: { type: set<string>, description: The key versions that those are checked against. }

rules:
  - if: not configured(binary_authorization) and old.binary_authorization.evaluation_mode == 'PROJECT_SINGLETON_POLICY_ENFORCE'
    warning: >-
      Binary authorization is still enforced, although the configuration has no binary_authorization block. To turn it
      off, add the block with evaluation_mode = "DISABLED".
