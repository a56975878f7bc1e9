description: How the API server identifies callers and permits their requests.
fields:
  anonymous_auth: { type: nullable_bool, unwrap: value, description: Whether it serves requests that have no credentials. }
  client_ca_file: { type: string, api: clientCAFile, description: The authority that client certificates must come from. }
  token_auth_file: { type: string, description: A file of fixed tokens. }
  basic_auth_file: { type: string, description: "A file of passwords, in old releases." }
  disable_basic_auth: { type: bool, zero: exact, description: Turns passwords off. }
  enable_bootstrap_auth_token:
    type: bool
    description: Accepts the tokens that new nodes join with.
    api: enableBootstrapTokenAuth
    zero: exact
  authentication_token_webhook_config_file: { type: string, zero: exact, description: The kubeconfig of a service that checks tokens. }
  authentication_token_webhook_cache_ttl: { type: duration, description: How long its answers are reused. }

  oidc_issuer_url: { type: string, api: oidcIssuerURL, zero: exact, description: The OpenID Connect provider whose tokens it accepts. }
  oidc_client_id: { type: string, api: oidcClientID, zero: exact, description: The client that they must be issued to. }
  oidc_ca_file: { type: string, api: oidcCAFile, zero: exact, description: The authority that the provider's certificate must come from. }
  oidc_required_claim: { type: list<string>, description: "Claims that a token must have, each as `name=value`." }
  oidc_username_claim: { type: string, zero: exact, description: The claim that names the user. }
  oidc_username_prefix: { type: string, zero: exact, description: Text put before that name. }
  oidc_groups_claim: { type: string, zero: exact, description: The claim that lists the user's groups. }
  oidc_groups_prefix: { type: string, zero: exact, description: Text put before each group. }

  requestheader_client_ca_file:
    type: string
    description: The authority for proxies that may name the user in headers.
    api: requestheaderClientCAFile
  requestheader_allowed_names: { type: list<string>, description: The common names that such a proxy may have. }
  requestheader_username_headers: { type: list<string>, description: The headers that name the user. }
  requestheader_group_headers: { type: list<string>, description: The headers that list groups. }
  requestheader_extra_header_prefixes: { type: list<string>, description: How headers with other details start. }

  api_audiences: { type: list<string>, description: The audiences that service account tokens may be made for. }
  service_account_issuer: { type: string, zero: exact, description: The issuer named in those tokens. }
  service_account_jwksuri:
    type: string
    description: The URL at which their public keys are published.
    api: serviceAccountJWKSURI
    zero: exact
  service_account_key_file: { type: list<string>, description: The keys that verify them. }
  service_account_signing_key_file: { type: string, zero: exact, description: The key that signs them. }

  authorization_mode: { type: string, zero: exact, description: "The authorisers to ask, joined by commas." }
  authorization_rbac_super_user: { type: string, zero: exact, description: "A user who passes every check, in old releases." }
  authorization_webhook_config_file: { type: string, zero: exact, description: The kubeconfig of a service that permits requests. }
  authorization_webhook_cache_authorized_ttl: { type: duration, description: How long a yes from it is reused. }
  authorization_webhook_cache_unauthorized_ttl: { type: duration, description: How long a no is reused. }

editions:
  v1_36:
    fields:
      authentication_config_file: { type: string, description: "A file that describes token issuers, in place of OIDC settings." }
      additional_service_account_issuers: { type: list<string>, description: Other issuers whose service account tokens it accepts. }
