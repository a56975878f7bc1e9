data_source: eks_cluster_auth
description: Makes a token with which the provider's identity signs in to a cluster. It is stored in state.
id: "{name}"
include: cluster_token
lifecycle:
  read: { hook: access::make_token }
