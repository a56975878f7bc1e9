description: Where the cluster may take images from.
fields:
  registry_sources:
    description: The registries for builds and pods.
    fields:
      allowed_registries: { <<: &hosts { type: list<string>, default: [], if_missing: [] }, description: The only ones that may be used. }
      blocked_registries: { <<: *hosts, description: Those that may not. }
      insecure_registries: { <<: *hosts, description: Those that need no valid certificate. }
    rules:
      - if: set(allowed_registries) and set(blocked_registries)
        error: Only one of `allowed_registries` and `blocked_registries` can have entries.
  allowed_registries_for_import:
    type: list
    description: The registries that users may import images from.
    default: []
    fields:
      domain_name: { type: string, description: "Its host, which may hold wildcards." }
      insecure: { type: bool, description: It is reached over plain HTTP. }
  additional_trusted_ca:
    type: map<string>
    description: For each registry's host, a certificate to trust, as PEM text.
    default: {}
    if_missing: {}
    if_removed: {}
    masked_as: REDACTED
  platform_allowlist_id:
    type: string
    description: The list of registries that the platform itself needs.
    computed: true
    api: platform_allowlist.id
    returned: sometimes
