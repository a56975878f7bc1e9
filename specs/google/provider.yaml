format: 1
description: GKE and GKE on AWS, standing in for the same resources of hashicorp/google 7.33.0.
source: specform/google
original: { source: hashicorp/google, versions: "~> 7.33" }
style: blocks
case: camel
unset_is_zero: true

editions:
  ga: {}
  beta:
    description: GKE through its beta API, and GKE on AWS, standing in for the same resources of hashicorp/google-beta 7.33.0.
    source: specform/google-beta
    original: { source: hashicorp/google-beta }
    endpoints:
      container: { url: "https://container.{provider.universe_domain}/v1beta1/" }

settings:
  project:
    type: string
    description: The project for resources that name none.
    env: [GOOGLE_PROJECT, GOOGLE_CLOUD_PROJECT, GCLOUD_PROJECT, CLOUDSDK_CORE_PROJECT]
  region:
    type: string
    description: The location for resources that name none.
    env: [GOOGLE_REGION, GCLOUD_REGION, CLOUDSDK_COMPUTE_REGION]
  zone:
    type: string
    description: The location for resources that name none, if there is no `region` either.
    env: [GOOGLE_ZONE, GCLOUD_ZONE, CLOUDSDK_COMPUTE_ZONE]

  access_token:
    type: string
    description: An OAuth 2 access token, or the path of a file that holds one. It is used as it is and never renewed.
    sensitive: true
    env: GOOGLE_OAUTH_ACCESS_TOKEN
  credentials:
    type: string
    description: A key file's JSON, or its path. With no credentials at all, the application default ones are used.
    sensitive: true
    env: [GOOGLE_CREDENTIALS, GOOGLE_CLOUD_KEYFILE_JSON, GCLOUD_KEYFILE_JSON]
  external_credentials:
    description: Signs in through workload identity federation, with a token from another issuer.
    fields:
      audience: { type: string, required: true, description: The full name of the workload identity provider. }
      service_account_email: { type: string, required: true, description: The service account to act as. }
      identity_token: { type: string, required: true, sensitive: true, description: The other issuer's JWT. }
  scopes: { type: list<string>, description: The OAuth scopes to ask for. }
  impersonate_service_account:
    type: string
    description: A service account to act as, using the credentials above.
    env: GOOGLE_IMPERSONATE_SERVICE_ACCOUNT
  impersonate_service_account_delegates:
    type: list<string>
    description: The chain of service accounts that leads to the impersonated one.
  user_project_override:
    type: bool
    description: Charges quota to `billing_project`, or else each resource's own project, rather than to the credentials' own project.
    env: USER_PROJECT_OVERRIDE
  billing_project: { type: string, env: GOOGLE_BILLING_PROJECT, description: The project that `user_project_override` charges. }
  request_reason: { type: string, env: CLOUDSDK_CORE_REQUEST_REASON, description: A reason that audit logs record with each call. }

  default_labels: { type: map<string>, description: Labels for every resource that has labels. }
  add_terraform_attribution_label:
    type: bool
    default: true
    description: Labels resources with `goog-terraform-provisioned`.
  terraform_attribution_label_addition_strategy:
    values: [CREATION_ONLY, PROACTIVE]
    default: CREATION_ONLY
    description: Whether only new resources get that label, or existing ones too.
  deletion_policy:
    values: [DELETE, PREVENT, ABANDON]
    default: DELETE
    description: The `deletion_policy` of resources that set none.
  poll_interval: { type: duration, description: The pause between polls and retries. Left unset it starts short and grows. }

  universe_domain: { type: string, default: googleapis.com, description: The domain that the APIs are under. }
  container_custom_endpoint:
    type: string
    description: The base URL of the GKE API, with its version.
    env: GOOGLE_CONTAINER_CUSTOM_ENDPOINT
  container_aws_custom_endpoint:
    type: string
    description: The base URL of the GKE Multi-Cloud API, with its version.
    env: GOOGLE_CONTAINER_AWS_CUSTOM_ENDPOINT
  compute_custom_endpoint:
    type: string
    description: The base URL of the Compute Engine API, with its version.
    env: GOOGLE_COMPUTE_CUSTOM_ENDPOINT
  service_usage_custom_endpoint:
    editions: beta
    type: string
    description: The base URL of the Service Usage API, with its version.
    env: GOOGLE_SERVICE_USAGE_CUSTOM_ENDPOINT
  iam_credentials_custom_endpoint:
    type: string
    description: The base URL of the IAM Credentials API, which impersonation calls.
    env: GOOGLE_IAM_CREDENTIALS_CUSTOM_ENDPOINT

rules:
  # Once one of these is in the provider block, the others' environment variables are not read.
  - at_most_one_of: [access_token, credentials, external_credentials]

provider_meta:
  module_name: { type: string, description: The module's name and version. }

endpoints:
  container:
    url: https://container.{provider.universe_domain}/v1/
    setting: container_custom_endpoint
  container_aws:
    url: https://{location}-gkemulticloud.{provider.universe_domain}/v1/
    setting: container_aws_custom_endpoint
  compute:
    url: https://compute.{provider.universe_domain}/compute/v1/
    setting: compute_custom_endpoint
  service_usage:
    editions: beta
    url: https://serviceusage.{provider.universe_domain}/v1beta1/
    setting: service_usage_custom_endpoint

auth:
  google:
    access_token: "{provider.access_token}"
    credentials: "{provider.credentials}"
    external_credentials: "{provider.external_credentials}"
    scopes: "{provider.scopes}"
    impersonate_service_account: "{provider.impersonate_service_account}"
    delegates: "{provider.impersonate_service_account_delegates}"
    universe_domain: "{provider.universe_domain}"
    iam_endpoint: "{provider.iam_credentials_custom_endpoint}"

headers:
  # Each lifecycle names its resource's project in place of the provider's.
  X-Goog-User-Project: { if: provider.user_project_override, value: "{provider.billing_project ?? provider.project}" }
  X-Goog-Request-Reason: "{provider.request_reason}"

error_message: error.message
retry:
  - { status: 409, contains: in progress }
  - { status: 403, contains: rateLimitExceeded }
  - { status: 403, contains: per minute }
  # A cluster runs one operation at a time.
  - { status: 400, contains: incompatible operation }
  - { status: 400, contains: is currently being created }
  - { status: 400, contains: Please wait and try again }
poll_interval: "{provider.poll_interval}"

waiters:
  operation:
    poll: "{+operation}"
    state: done
    target: "true"
    error: error.message
    interval: 30s
  container_operation:
    poll: projects/{project}/locations/{location}/operations/{operation}
    state: status
    pending: [PENDING, RUNNING, ABORTING]
    target: DONE
    error: [statusMessage, error.message]
    # A new operation may not be visible yet.
    retry: { status: 404 }
