format: 1
description: >-
  Red Hat OpenShift Cluster Manager (OCM), standing in for the same resources of terraform-redhat/rhcs 1.7.7.
  It was checked against a fake and an API description, not the live service.
source: specform/rhcs
original: { source: terraform-redhat/rhcs, versions: "~> 1.7" }
dependencies: { humantime: "2.4", serde_yaml: "0.9" }

settings:
  url: { type: string, env: RHCS_URL, default: "https://api.openshift.com", description: The address of OCM. }
  token_url:
    type: string
    description: Where a refresh token or a client secret is exchanged for access tokens. Set it too when `url` is not Red Hat's.
    env: RHCS_TOKEN_URL
    default: https://sso.redhat.com/auth/realms/redhat-external/protocol/openid-connect/token
  token:
    type: string
    description: An offline, refresh or access token, or a pull secret. Its content tells which.
    sensitive: true
    env: RHCS_TOKEN
  refresh_token: { type: string, sensitive: true, env: RHCS_REFRESH_TOKEN, description: Renews the access token in `token`. }
  client_id: { type: string, env: RHCS_CLIENT_ID, default: cloud-services, description: The OAuth client or service account. }
  client_secret: { type: string, sensitive: true, env: RHCS_CLIENT_SECRET, description: "Its secret, in place of a token." }
  trusted_cas: { type: string, env: RHCS_TRUSTED_CAS, description: "More certificates to trust, as PEM text or a file's path." }
  insecure: { type: bool, description: Accepts any server certificate. }
  poll_interval: { type: duration, description: The pause between polls and retries. Left unset it starts short and grows. }

configure: settings::check

endpoints:
  clusters_mgmt: "{provider.url}/api/clusters_mgmt/v1"

auth:
  - settings::pull_secret: { token: "{provider.token ?? provider.refresh_token}" }
  - oauth2:
      token_url: "{provider.token_url}"
      client_id: "{provider.client_id}"
      client_secret: "{provider.client_secret}"
      token: "{provider.token}"
      refresh_token: "{provider.refresh_token}"
      scopes: openid
      # Red Hat's own client names itself in the body too.
      parameters: { client_id: "{provider.client_id}" }

tls: { insecure: "{provider.insecure}", ca: "{provider.trusted_cas}" }
error_message: reason
poll_interval: "{provider.poll_interval}"
