description: Creates a ROSA cluster. A version's id ends in its channel group, unless that is `stable`.
steps:
  - post: clusters
    omit: [aws.sts.oidc_endpoint_url, auto_node, aws.auto_node]
    send: object
    body: { version.id: "{extract(release, '^(.*?)(?:-stable)?$')}" }
    timeout: 20m
