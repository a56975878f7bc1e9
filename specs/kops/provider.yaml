format: 1
description: kOps clusters and instance groups, standing in for eddycharly/kops 1.25.2.
source: specform/kops
editions:
  v1_25: {}
  v1_36:
    description: kOps clusters and instance groups, standing in for terraform-kops/kops 1.36.2.
    source: specform/kops-v1-36
    version: 1.36.0
style: blocks
case: camel
# As in Go's `omitempty`. Where kOps tells false, 0 or "" from unset, the field or its file says `zero: exact`.
zero: omitted
dependencies: { base64: "0.23", humantime: "2.4", ipnet: "2.12", md-5: "0.11", num-bigint: "0.4", rustls-pki-types: "1.16", yasna: "0.6" }

settings:
  state_store:
    type: string
    description: Where the manifests are kept, as `s3://BUCKET`, `gs://BUCKET` or `file://FOLDER`.
    required: true
    min_length: 1
  kops_path: { type: string, default: kops, description: "The `kops` program, by its path or its name on `PATH`." }
  delete_state_only:
    type: bool
    default: false
    description: Deletes only the files of a cluster or group, without `kops`. Any machines that they have keep running.
  feature_flags: { type: list<string>, description: The feature flags that `kops` runs with. }
  klog:
    description: The logging of `kops`, whose output goes to Terraform's log.
    fields:
      verbosity:
        description: How much it logs.
        fields:
          value: { type: int, min: 0, description: "The level, as for `kops -v`." }
  mock: { type: bool, description: Must not be `true`. The fake clouds that it stood for are not part of the `kops` program. }

  aws:
    description: AWS credentials for the state store and for `kops`. What is unset comes from the environment.
    fields:
      profile: { type: string, description: A profile in the shared credentials file. }
      region: { type: string, description: The default region. }
      access_key: { type: string, requires: secret_key, description: An access key's id. }
      secret_key: { type: string, requires: access_key, sensitive: true, description: Its secret. }
      skip_region_check: { type: bool, description: Takes `region` on trust instead of asking AWS. }
      assume_role:
        description: A role to act as, using the credentials above.
        fields:
          role_arn: { type: string, description: The role's ARN. }
      s3_endpoint: { type: string, description: The URL of an S3 server other than Amazon's. }
      s3_region: { type: string, description: That server's region. Defaults to `us-east-1`. }
      s3_access_key: { type: string, description: The id of an access key for that server. }
      s3_secret_key: { type: string, sensitive: true, description: Its secret. }

  openstack:
    description: OpenStack credentials for `kops`. What is unset comes from the environment.
    fields:
      auth_url: { type: string, description: The URL of the identity service. }
      region_name: { type: string, description: The region. }
      username: { type: string, description: The user to sign in as. }
      password: { type: string, sensitive: true, description: The user's password. }
      domain_id: { type: string, description: The id of the user's domain. }
      domain_name: { type: string, description: The name of the user's domain. }
      application_credential_id: { type: string, description: An application credential to sign in with instead. }
      application_credential_secret: { type: string, sensitive: true, description: Its secret. }
      project_id: { type: string, description: The project's id. }
      project_name: { type: string, description: The project's name. }
      project_domain_id: { type: string, description: The id of the project's domain. }
      project_domain_name: { type: string, description: The name of the project's domain. }
      tenant_id: { type: string, description: The older name of `project_id`. }
      tenant_name: { type: string, description: The older name of `project_name`. }

rules:
  - if: mock == true
    error: >-
      mock is not supported, because the kops program has no fake clouds. To work without a cloud, use a file://
      state_store with delete_state_only = true, and leave out kops_cluster_updater.

endpoints:
  state_store: { url: "{provider.state_store}", store: true }

environment:
  KOPS_FEATURE_FLAGS: "{provider.feature_flags}"

  AWS_PROFILE: "{provider.aws.profile}"
  AWS_DEFAULT_REGION: "{provider.aws.region}"
  AWS_ACCESS_KEY_ID: "{provider.aws.access_key}"
  AWS_SECRET_ACCESS_KEY: "{provider.aws.secret_key}"
  AWS_ASSUME_ROLE_ARN: "{provider.aws.assume_role.role_arn}"
  SKIP_REGION_CHECK: { if: provider.aws.skip_region_check, value: "1" }
  S3_ENDPOINT: "{provider.aws.s3_endpoint}"
  S3_REGION: "{provider.aws.s3_region}"
  S3_ACCESS_KEY_ID: "{provider.aws.s3_access_key}"
  S3_SECRET_ACCESS_KEY: "{provider.aws.s3_secret_key}"

  OS_AUTH_URL: "{provider.openstack.auth_url}"
  OS_REGION_NAME: "{provider.openstack.region_name}"
  OS_USERNAME: "{provider.openstack.username}"
  OS_PASSWORD: "{provider.openstack.password}"
  OS_DOMAIN_ID: "{provider.openstack.domain_id}"
  OS_DOMAIN_NAME: "{provider.openstack.domain_name}"
  OS_APPLICATION_CREDENTIAL_ID: "{provider.openstack.application_credential_id}"
  OS_APPLICATION_CREDENTIAL_SECRET: "{provider.openstack.application_credential_secret}"
  OS_PROJECT_ID: "{provider.openstack.project_id}"
  OS_PROJECT_NAME: "{provider.openstack.project_name}"
  OS_PROJECT_DOMAIN_ID: "{provider.openstack.project_domain_id}"
  OS_PROJECT_DOMAIN_NAME: "{provider.openstack.project_domain_name}"
  OS_TENANT_ID: "{provider.openstack.tenant_id}"
  OS_TENANT_NAME: "{provider.openstack.tenant_name}"
