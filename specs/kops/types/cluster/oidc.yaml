description: Accepts the tokens of an OpenID Connect provider. It replaces most of the `oidc_` settings of `kube_api_server`.
editions: v1_36
defaults:
  string: { zero: exact }
fields:
  issuer_url: { type: string, api: oidcIssuerURL, description: The provider's URL. }
  client_id: { type: string, api: oidcClientID, description: The client that tokens must be issued to. }
  username_claim: { type: string, api: oidcUsernameClaim, description: The claim that names the user. }
  username_prefix: { type: string, api: oidcUsernamePrefix, description: Text put before that name. }
  groups_claims: { type: list<string>, by_hook: [send, read], description: The claims that list the user's groups. }
  groups_prefix: { type: string, api: oidcGroupsPrefix, description: Text put before each group. }
  required_claims: { type: map<string>, by_hook: [send, read], description: "Claims that a token must have, with their values." }
hooks: { expand: renamed::expand_claims, flatten: renamed::flatten_claims }
