description: The updates that classic and HCP clusters share.
steps:
  - fields: [channel, channel_group, proxy.http_proxy, proxy.https_proxy, proxy.no_proxy, proxy.additional_trust_bundle]
    patch: clusters/{id}
    send: changed
    body: { kind: Cluster }
  # OCM replaces the whole map, and takes no null for a key that goes.
  - { fields: properties, patch: "clusters/{id}", body: { kind: Cluster, properties: "{properties}" } }
