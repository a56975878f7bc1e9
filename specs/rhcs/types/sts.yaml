description: The IAM roles and the OIDC issuer that both kinds of cluster use.
fields:
  role_arn: { <<: &required { type: string, required: true }, description: The role that installs the cluster. }
  support_role_arn: { <<: *required, description: The role for Red Hat's support. }
  operator_role_prefix: { <<: *required, returned: sometimes, description: What the names of the operators' roles start with. }
  trust_policy_external_id: { type: string, api: external_id, returned: false, description: The external id that those first two roles ask for. }
  oidc_config_id: { type: string, api: oidc_config.id, returned: sometimes, description: The OIDC configuration to use. }
  oidc_endpoint_url:
    type: string
    description: The OIDC issuer's address, without `https://`. OCM chooses it.
    computed: true
    api: oidc_endpoint_url
    value: "{extract(oidc_endpoint_url, '^(?:https://)?(.*)')}"
  thumbprint: { type: string, output: true, returned: sometimes, description: "The SHA-1 of that issuer's root certificate, or empty while OCM has none." }
