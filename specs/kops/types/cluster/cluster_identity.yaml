description: Who may do what, in Kubernetes and in the cloud.
under: spec
fields:
  authentication:
    description: A webhook that tells the API server who a user is.
    fields:
      kopeio: { fields: {}, description: Uses the kopeio authenticator. }
      aws:
        description: Uses the AWS IAM Authenticator.
        include: [requests, limits]
        fields:
          backend_mode: { type: string, description: "Where it finds its mappings, such as `CRD` or `MountedFile`." }
          cluster_id: { type: string, api: clusterID, description: The id that tokens must be made for. }
          image: { type: string, description: A replacement for its image. }
          identity_mappings:
            type: list
            description: The Kubernetes users that IAM identities act as.
            fields:
              arn: { type: string, description: The IAM user or role. }
              username: { type: string, description: The user that it becomes. }
              groups: { type: list<string>, description: The groups that it joins. }

  authorization:
    description: How requests are permitted. Unset, kOps allows every request.
    unset_equals: { always_allow: {} }
    fields:
      rbac: { fields: {}, description: Checks roles and their bindings. }
      always_allow: { fields: {}, description: Checks nothing. }

  node_authorization:
    description: The retired service that admitted new nodes.
    fields:
      node_authorizer:
        description: Its settings.
        fields:
          authorizer: { type: string, description: The method that checks a node. }
          features: { type: list<string>, description: The checks that are turned on. }
          image: { type: string, description: A replacement for its image. }
          node_url: { type: string, api: nodeURL, description: The URL that nodes call. }
          port: { type: int, description: The port that it listens on. }
          interval: { type: duration, description: The pause between a node's attempts. }
          timeout: { type: duration, description: How long a node keeps trying. }
          token_ttl: { type: duration, api: tokenTTL, description: How long the tokens that it issues last. }

  iam:
    description: The IAM roles that kOps makes. Left out, what the manifest has is kept.
    computed: true
    fields:
      legacy: { type: bool, zero: always, description: Grants the broad permissions of early kOps releases. }
      allow_container_registry: { type: bool, description: Lets machines pull from ECR. }
      permissions_boundary: { type: string, zero: exact, description: The ARN of a policy that caps every role. }
      use_service_account_external_permissions:
        type: bool
        description: Gives add-ons roles of their own, in place of the machines' permissions.
        zero: exact
      service_account_external_permissions:
        type: list
        description: Roles for your own service accounts.
        fields:
          name: { type: string, zero: always, description: The service account. }
          namespace: { type: string, zero: always, description: Its namespace. }
          aws:
            description: What its role may do.
            fields:
              policy_ar_ns: { type: list<string>, api: policyARNs, description: The ARNs of policies to attach. }
              inline_policy: { type: string, equivalent: json, description: Policy statements as JSON. }

  additional_policies:
    type: map<string>
    description: IAM statements as JSON, by role (`master`, `node` or `bastion`).
    equivalent: json
  external_policies:
    type: list<keyed_strings>
    description: The ARNs of IAM policies to attach, with the role as the key.
    keyed_by: key
    unwrap: value

  service_account_issuer_discovery:
    description: Publishes the keys that verify service account tokens.
    fields:
      discovery_store: { type: string, description: The URL of a public folder for the OIDC documents. }
      enable_aws_oidc_provider: { type: bool, api: enableAWSOIDCProvider, description: Registers the issuer with IAM. }
      additional_audiences: { type: list<string>, description: More audiences for that registration. }

editions:
  v1_36:
    fields:
      authentication:
        description: How the API server learns who a user is.
        api: .
        zero: sent
        unset_equals: {}
        fields:
          kopeio: { api: authentication.kopeio }
          aws: { api: authentication.aws }
          oidc: { type: oidc, api: kubeAPIServer, unset_equals: {} }
      authorization:
        description: How requests are permitted. Unset, kOps checks roles.
        unset_equals: { always_allow: null, rbac: {} }
      additional_policies: { description: "IAM statements as JSON, by role (`control-plane` or `master`, `node` or `bastion`)." }
      external_policies: { type: list<role_policies> }
      service_account_issuer_discovery:
        fields:
          discovery_service:
            description: A hosted service that publishes them, in place of a folder.
            fields:
              url: { type: string, description: Its URL. }
