description: What protects a cluster's data and nodes.
fields:
  disk_encryption_set_id:
    type: string
    description: The keys that encrypt the nodes' disks.
    immutable: true
    api: properties.diskEncryptionSetID
    equivalent: case
    pattern: (?i)/diskEncryptionSets/[^/]+$
  custom_ca_trust_certificates_base64:
    type: list<string>
    description: Certificate authorities for the nodes to trust.
    max_items: 10
    pattern: ^[A-Za-z0-9+/\r\n]+=*\s*$
    api: properties.securityProfile.customCATrustCertificates
    zero: omitted
    if_removed: []
  image_cleaner_enabled:
    type: bool
    description: Deletes unused images that have vulnerabilities from the nodes.
    api: properties.securityProfile.imageCleaner.enabled
    if_removed: false
    # State holds null until AKS has said something of the cleaner.
    unset_is_zero: false
    zero: omitted
    returned: sometimes
    unset_equals: false
    normalized: true
    normalized_if: not configured(image_cleaner_enabled)
  image_cleaner_interval_hours:
    type: int
    description: How often.
    min: 24
    max: 2160
    api: { read: properties.securityProfile.imageCleaner.intervalHours }
    unset_is_zero: false
    zero: omitted
    # A cluster that is made without the cleaner gets no interval, and AKS keeps or chooses one that is not given.
    returned: sometimes
    read_if: set(old.image_cleaner_interval_hours)
    send_to:
      properties.securityProfile.imageCleaner.intervalHours: { if: image_cleaner_enabled or not creating(), value: "{image_cleaner_interval_hours}" }
  key_management_service:
    description: Encrypts secrets in etcd with a key of yours.
    api: properties.securityProfile.azureKeyVaultKms
    presence: enabled
    if_removed: { enabled: false }
    fields:
      key_vault_key_id: { type: string, required: true, api: keyId, pattern: "^https://[^/]+/[^/]+/[^/]+/[^/]+/?$", description: "The key's URL, with its version." }
      key_vault_network_access:
        values: [Public, Private]
        description: Whether the vault is reached through a private link.
        default: Public
        api: keyVaultNetworkAccess
        send_to: { keyVaultResourceId: { if: key_vault_network_access == 'Public', value: "" } }
  microsoft_defender:
    description: Runs Microsoft Defender's sensor.
    api: properties.securityProfile.defender
    presence: securityMonitoring.enabled
    send_to:
      properties.securityProfile.defender.securityMonitoring.enabled:
        { if: set(old.root.microsoft_defender) and not set(microsoft_defender), value: false }
    fields:
      log_analytics_workspace_id:
        type: string
        description: The workspace that takes its findings.
        required: true
        pattern: (?i)/workspaces/[^/]+$
        api: logAnalyticsWorkspaceResourceId
        equivalent: case
