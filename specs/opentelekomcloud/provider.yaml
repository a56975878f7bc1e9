format: 1
description: >-
  Cloud Container Engine (CCE) on Open Telekom Cloud, standing in for the same resources of
  opentelekomcloud/opentelekomcloud 1.36.28. It was checked against a fake and an API description, not the live service.
source: specform/opentelekomcloud
original: { source: opentelekomcloud/opentelekomcloud, versions: "~> 1.36" }
style: blocks
constructs: true
case: camel
zero: omitted
unset_is_zero: true
dependencies: { serde_yaml: "0.9" }

settings:
  auth_url:
    type: string
    description: The identity service, such as `https://iam.eu-de.otc.t-systems.com/v3`. Its catalog gives the other URLs.
    env: OS_AUTH_URL
  cloud: { type: string, env: OS_CLOUD, description: An entry in `clouds.yaml` that fills the settings left unset. }
  region:
    type: string
    description: The region for resources that name none. Defaults to the one that the project's name starts with.
    env: [OS_REGION_NAME, OS_REGION]
  tenant_name: { type: string, env: [OS_TENANT_NAME, OS_PROJECT_NAME], description: The project's name. }
  tenant_id: { type: string, env: [OS_TENANT_ID, OS_PROJECT_ID], description: The project's id. }
  domain_name:
    type: string
    description: The name of the account that the user and the project are in.
    env: [OS_USER_DOMAIN_NAME, OS_PROJECT_DOMAIN_NAME, OS_DOMAIN_NAME, OS_DEFAULT_DOMAIN]
  domain_id: { type: string, env: [OS_USER_DOMAIN_ID, OS_PROJECT_DOMAIN_ID, OS_DOMAIN_ID], description: That account's id. }

  token:
    type: string
    description: A token for the project, which wins over keys and a password. It is never renewed.
    sensitive: true
    env: [OS_TOKEN, OS_AUTH_TOKEN]
  access_key: { type: string, env: OS_ACCESS_KEY, description: An access key (AK) to sign requests with. It wins over a password. }
  secret_key: { type: string, sensitive: true, env: OS_SECRET_KEY, description: The access key's secret (SK). }
  security_token: { type: string, sensitive: true, env: OS_SECURITY_TOKEN, description: The token that comes with a temporary access key. }
  user_name: { type: string, env: OS_USERNAME, description: The user to log in as. }
  user_id: { type: string, env: OS_USER_ID, description: That user's id. }
  password: { type: string, sensitive: true, env: OS_PASSWORD, description: The user's password. }
  passcode: { type: string, sensitive: true, env: OS_PASSCODE, description: The current code from the user's second factor. }
  allow_reauth: { type: bool, default: true, env: OS_ALLOW_REAUTH, description: Logs in again when a token expires. }

  agency_name: { type: string, env: OS_AGENCY_NAME, description: An agency through which to act in another account. }
  agency_domain_name: { type: string, env: OS_AGENCY_DOMAIN_NAME, description: The account that set the agency up. }
  delegated_project: { type: string, env: OS_DELEGATED_PROJECT, description: The project in that account to work in. }

  insecure: { type: bool, env: OS_INSECURE, description: Accepts any server certificate. }
  cacert_file: { type: string, env: OS_CACERT, description: "More certificates to trust, as PEM text or a file's path." }
  cert: { type: string, env: OS_CERT, description: "A client certificate, as PEM text or a file's path." }
  key: { type: string, sensitive: true, env: OS_KEY, description: "That certificate's key, in the same forms." }

  endpoint_type:
    description: Which of the catalog's endpoints to use. Defaults to `public`.
    values: ["", public, publicURL, internal, internalURL, admin, adminURL]
    env: OS_ENDPOINT_TYPE
  cce_endpoint: { type: string, env: OS_CCE_ENDPOINT, description: "The URL of CCE, without `/api/v3`, in place of the catalog's." }
  cce_addon_endpoint:
    type: string
    description: The URL for add-ons, without `/api/v3`. Defaults to the catalog's for CCE, with the cluster's id before the host.
    env: OS_CCE_ADDON_ENDPOINT
  network_endpoint:
    type: string
    description: The URL of the network service, without `/v2.0`, in place of the catalog's.
    env: OS_NETWORK_ENDPOINT
  poll_interval: { type: duration, description: The pause between polls and retries. Left unset it starts short and grows. }

  max_retries: { type: int, default: 2, min: 0, description: How often a call is retried after a connection failed or was lost. }
  max_backoff_retries:
    type: int
    description: How often a call is retried after a 429.
    default: 5
    min: 0
    env: OS_MAX_BACKOFF_RETRIES
  backoff_retry_timeout:
    type: int
    description: The seconds to wait after a 429, unless the reply says how long.
    default: 60
    min: 0
    env: OS_BACKOFF_RETRY_TIMEOUT
  swauth:
    type: bool
    description: Accepted so that existing provider blocks work.
    deprecated: It has no effect. CCE does not take Swift's logins.

configure: clouds_yaml::fill_settings

endpoints:
  cce:
    url: "{catalog('ccev2.0', region)}"
    setting: cce_endpoint
  addons:
    url: "{subdomain(catalog('ccev2.0', region), id)}"
    setting: cce_addon_endpoint
  network:
    url: "{catalog('network', region)}"
    setting: network_endpoint

auth:
  - access_key::credentials:
      <<: &login
        auth_url: "{provider.auth_url}"
        token: "{provider.token}"
        project_name: "{provider.tenant_name}"
        project_id: "{provider.tenant_id}"
        domain_id: "{provider.domain_id}"
        agency_name: "{provider.agency_name}"
        agency_domain_name: "{provider.agency_domain_name}"
        delegated_project: "{provider.delegated_project}"
        region: "{provider.region}"
        interface: "{provider.endpoint_type}"
        renew: "{provider.allow_reauth}"
      access_key: "{provider.access_key}"
      secret_key: "{provider.secret_key}"
      security_token: "{provider.security_token}"
  - keystone:
      <<: *login
      domain_name: "{provider.domain_name}"
      user_name: "{provider.user_name}"
      user_id: "{provider.user_id}"
      password: "{provider.password}"
      passcode: "{provider.passcode}"

tls: { insecure: "{provider.insecure}", ca: "{provider.cacert_file}", cert: "{provider.cert}", key: "{provider.key}" }

# CCE wants it even without a body.
headers: { Content-Type: application/json }

error_message: [message, error.message, error_msg]
retry_limits:
  unanswered: { times: "{provider.max_retries}", pause: 3s }
  429: { times: "{provider.max_backoff_retries}", pause: "{provider.backoff_retry_timeout}s" }
poll_interval: "{provider.poll_interval}"
