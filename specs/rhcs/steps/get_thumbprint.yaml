description: Asks for the thumbprint of a cluster's OIDC issuer, until there is one.
steps:
  - if: set(live.aws.sts) and not set(sts.thumbprint)
    post: aws_inquiries/oidc_thumbprint
    body: { cluster_id: "{id}" }
    # The issuer of a new cluster may not be there yet.
    ignore: [400, 403, 404]
    timeout: 30s
    tolerate_if: "true"
    set: { sts.thumbprint: "{reply.thumbprint ?? ''}" }
