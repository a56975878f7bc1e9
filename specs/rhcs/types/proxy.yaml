description: A proxy for all traffic that leaves the cluster.
hooks: { flatten: cluster::hide_aws_domains }
fields:
  http_proxy: { type: string, api: proxy.http_proxy, description: Its URL for HTTP. }
  https_proxy: { type: string, api: proxy.https_proxy, description: Its URL for HTTPS. }
  no_proxy: { type: string, api: proxy.no_proxy, description: "Domains and networks to reach directly, separated by commas." }
  additional_trust_bundle: { type: string, masked_as: REDACTED, description: "More certificates for the nodes to trust, as PEM text." }
