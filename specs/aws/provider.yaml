format: 1
description: Amazon EKS, standing in for the same resources of hashicorp/aws 6.46.0.
source: specform/aws
original: { source: hashicorp/aws, versions: "~> 6.46" }
style: blocks
case: camel
unset_is_zero: true
dependencies: { base64: "0.23" }

x-original: &original { type: string, description: "Only hashicorp/aws uses it, for its own types." }

settings:
  region: { type: string, description: "The region for resources that name none. Defaults to `AWS_REGION`, then the profile's." }

  access_key: { type: string, description: An access key's id. Without one the usual chain of credentials is tried. }
  secret_key: { type: string, sensitive: true, description: The key's secret. }
  token: { type: string, sensitive: true, description: The session token of a temporary key. }
  profile: { type: string, description: A profile in the shared files. }
  shared_config_files: { type: list<string>, description: "The files to read in place of `~/.aws/config`." }
  shared_credentials_files: { type: list<string>, description: "The files to read in place of `~/.aws/credentials`." }
  assume_role:
    type: list
    description: Roles to act as, each assumed with the keys of the one before.
    include: role_session
    fields:
      external_id: { type: string, description: The id that the role's trust policy asks for. }
      source_identity: { type: string, description: Who is behind the session. }
      tags: { type: map<string>, description: Tags for the session. }
      transitive_tag_keys: { type: set<string>, description: The tags that later roles inherit. }
  assume_role_with_web_identity:
    description: Signs in with a token from an OpenID Connect issuer.
    include: role_session
    fields:
      web_identity_token: { type: string, sensitive: true, description: The token. }
      web_identity_token_file: { type: string, description: A file that holds the token. }
  allowed_account_ids: { type: set<string>, conflicts_with: forbidden_account_ids, description: The only accounts to work in. }
  forbidden_account_ids: { type: set<string>, description: Accounts never to work in. }
  skip_credentials_validation: { type: bool, description: "With `skip_requesting_account_id`, STS is not asked for the account." }
  skip_requesting_account_id: { type: bool, description: "With `skip_credentials_validation`, identities hold no account." }
  skip_metadata_api_check: { type: string, description: "With `true`, the machine is never asked for its role." }
  ec2_metadata_service_endpoint: { type: string, description: Where the machine's metadata is. }
  ec2_metadata_service_endpoint_mode: { type: string, description: "`IPv4` or `IPv6`." }

  default_tags:
    description: Tags for every resource that has tags.
    fields:
      tags: { type: map<string>, description: "The tags, besides each `TF_AWS_DEFAULT_TAGS_KEY` variable. A resource's own win." }
  ignore_tags:
    description: Tags that something else manages, which are neither shown nor removed.
    fields:
      keys: { type: set<string>, description: "Whole keys, besides those in `TF_AWS_IGNORE_TAGS_KEYS`." }
      key_prefixes: { type: set<string>, description: "Starts of keys, besides those in `TF_AWS_IGNORE_TAGS_KEY_PREFIXES`." }

  endpoints:
    type: set
    description: Base URLs to call in place of AWS's own.
    fields:
      eks: { type: string, description: That of EKS. }
      sts: { type: string, description: That of STS. }
      sso: { type: string, description: That of the single sign-on portal. }
      autoscaling: *original
      cloudwatch: *original
      ec2: *original
      ecr: *original
      elbv2: *original
      iam: *original
      kms: *original
      logs: *original
      route53: *original
      s3: *original
      sqs: *original
      ssm: *original
  eks_endpoint: { type: string, description: "The same as `eks` in `endpoints`." }
  sts_endpoint: { type: string, description: "The same as `sts` in `endpoints`." }
  sso_endpoint: { type: string, description: "The same as `sso` in `endpoints`." }
  sts_region: { type: string, description: "The region in which to ask STS for credentials, if not `region`." }
  use_fips_endpoint: { type: bool, description: Calls the FIPS hosts. }
  use_dualstack_endpoint: { type: bool, description: Calls the hosts that also have IPv6. }
  custom_ca_bundle: { type: string, env: AWS_CA_BUNDLE, description: A file of certificates to trust. }
  insecure: { type: bool, description: Accepts any server certificate. }
  max_retries: { type: int, env: AWS_MAX_ATTEMPTS, default: 25, description: How often a call that fails in passing is tried again. }
  poll_interval:
    type: duration
    env: TF_AWS_POLL_INTERVAL
    description: The pause between polls and retries. Left unset it starts short and grows.

  http_proxy: *original
  https_proxy: *original
  no_proxy: *original
  retry_mode: *original
  s3_us_east_1_regional_endpoint: *original
  s3_use_path_style: { <<: *original, type: bool }
  skip_region_validation: { <<: *original, type: bool }
  tag_policy_compliance: *original
  token_bucket_rate_limiter_capacity: { <<: *original, type: int }
  user_agent: { <<: *original, type: list<string> }

rules:
  - if: set(http_proxy) or set(https_proxy)
    warning: Calls to EKS take their proxy from the variables HTTPS_PROXY and NO_PROXY, and not from the provider block.

provider_meta:
  user_agent: { type: list<string>, description: The module's name and version. }

configure: settings::complete

endpoints:
  eks:
    url: "{catalog('eks', region)}"
    setting: eks_endpoint
    signing: { service: eks, region: "{region}" }
  sts:
    url: "{catalog('sts', region)}"
    setting: sts_endpoint
    signing: { service: sts, region: "{region}" }

auth:
  sigv4:
    region: "{provider.region}"
    access_key: "{provider.access_key}"
    secret_key: "{provider.secret_key}"
    token: "{provider.token}"
    profile: "{provider.profile}"
    shared_config_files: "{provider.shared_config_files}"
    shared_credentials_files: "{provider.shared_credentials_files}"
    assume_role: "{provider.assume_role}"
    assume_role_with_web_identity: "{provider.assume_role_with_web_identity}"
    sts_endpoint: "{provider.sts_endpoint}"
    sts_region: "{provider.sts_region}"
    sso_endpoint: "{provider.sso_endpoint}"
    ec2_metadata_service_endpoint: "{provider.ec2_metadata_service_endpoint}"
    ec2_metadata_service_endpoint_mode: "{provider.ec2_metadata_service_endpoint_mode}"
    skip_metadata_api_check: "{provider.skip_metadata_api_check}"
    use_fips_endpoint: "{provider.use_fips_endpoint}"
    use_dualstack_endpoint: "{provider.use_dualstack_endpoint}"
    allowed_account_ids: "{provider.allowed_account_ids}"
    forbidden_account_ids: "{provider.forbidden_account_ids}"
tls: { ca: "{provider.custom_ca_bundle}", insecure: "{provider.insecure}" }

error_message: [message, Message]
retry:
  # An object takes one update at a time.
  - { status: 409, contains: in progress }
  # What the call names has not reached EKS yet.
  - { status: 428 }
retry_limits:
  # Each resource names the refusals of a role that IAM has not spread yet. This many tries take about two minutes.
  400: { times: 13 }
  428: &limit { times: "{provider.max_retries}" }
  429: *limit
  500: *limit
  502: *limit
  503: *limit
  504: *limit
  unanswered: *limit
poll_interval: "{provider.poll_interval}"

waiters:
  cluster_update: &update
    name: update.id
    poll: clusters/{name}/updates/{operation}
    state: update.status
    pending: InProgress
    target: Successful
    error: update.errors[0].errorMessage
    # A new update may not be visible yet.
    retry: { status: 404 }
  node_group_update:
    <<: *update
    poll: clusters/{cluster_name}/updates/{operation}?nodegroupName={node_group_name}
  addon_update:
    <<: *update
    poll: clusters/{cluster_name}/updates/{operation}?addonName={addon_name}
