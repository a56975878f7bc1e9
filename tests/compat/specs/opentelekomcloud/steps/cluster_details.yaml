description: Reads a cluster's certificates, add-ons and security groups.
steps:
  - set: { region: "{region ?? session.region}" }
  # A cluster that never came up may have no certificates or add-ons, and must still be read to be destroyed.
  - if: not (ignore_certificate_clusters_data and ignore_certificate_users_data)
    get: "{clusters}/{id}/clustercert"
    tolerate_if: live.status.phase != 'Available'
    into: certificates
  - if: not ignore_addons
    endpoint: addons
    get: api/v3/addons?cluster_id={id}
    tolerate_if: live.status.phase != 'Available'
    into: addons
  - endpoint: network
    get: v2.0/security-groups
    select: security_groups
    pages: { next: security_groups_links }
    cache: 30s
    into: security_groups
