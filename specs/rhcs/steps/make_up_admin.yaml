description: Completes the login of a new cluster's administrator, if it is to have one.
steps:
  - if: create_admin_user or configured(admin_credentials)
    set:
      admin_credentials.username: "{admin_credentials.username ?? 'cluster-admin'}"
      admin_credentials.password:
        - { if: not set(admin_credentials.password), value: "Rosa-{uuid()}" }
