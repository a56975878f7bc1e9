ephemeral: eks_cluster_auth
description: Makes a token with which the provider's identity signs in to a cluster. It is never stored.
include: cluster_token
lifecycle:
  read: { hook: access::make_token }
