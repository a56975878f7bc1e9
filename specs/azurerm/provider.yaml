format: 1
description: AKS, standing in for the same resources of hashicorp/azurerm 4.74.0.
source: specform/azurerm
original: { source: hashicorp/azurerm, versions: "~> 4.74" }
style: blocks
case: camel
unset_is_zero: true

settings:
  subscription_id: { type: string, env: ARM_SUBSCRIPTION_ID, description: The subscription for new clusters. Defaults to the Azure CLI's. }
  tenant_id: { type: string, env: ARM_TENANT_ID, description: The Entra tenant to sign in to. }
  auxiliary_tenant_ids: { type: list<string>, max_items: 3, env: ARM_AUXILIARY_TENANT_IDS, description: Further tenants whose resources a cluster refers to. }
  environment: { type: string, env: ARM_ENVIRONMENT, description: "The cloud: `public`, which is the default, `usgovernment` or `china`." }
  metadata_host: { type: string, env: ARM_METADATA_HOSTNAME, description: A host that lists the endpoints of any other cloud. }

  client_id: { type: string, env: ARM_CLIENT_ID, description: The application or managed identity to sign in as. }
  client_id_file_path: { type: string, env: ARM_CLIENT_ID_FILE_PATH, description: A file that holds that id. }
  client_secret: { type: string, sensitive: true, env: ARM_CLIENT_SECRET, description: The application's secret. }
  client_secret_file_path: { type: string, env: ARM_CLIENT_SECRET_FILE_PATH, description: A file that holds that secret. }
  client_certificate: { type: string, sensitive: true, env: ARM_CLIENT_CERTIFICATE, description: "The application's certificate and key, as PKCS #12 in base64." }
  client_certificate_path: { type: string, env: ARM_CLIENT_CERTIFICATE_PATH, description: A file that holds them. }
  client_certificate_password: { type: string, sensitive: true, env: ARM_CLIENT_CERTIFICATE_PASSWORD, description: Their password. }

  use_oidc: { type: bool, env: ARM_USE_OIDC, description: Signs in with a token from another issuer. }
  use_aks_workload_identity: { type: bool, env: ARM_USE_AKS_WORKLOAD_IDENTITY, description: Signs in with the token that AKS gives a pod. }
  oidc_token: { type: string, sensitive: true, env: ARM_OIDC_TOKEN, description: The other issuer's token. }
  oidc_token_file_path: { type: string, env: ARM_OIDC_TOKEN_FILE_PATH, description: A file that holds that token. }
  oidc_request_url:
    type: string
    description: Where GitHub Actions or Azure Pipelines hands out such tokens.
    env: [ARM_OIDC_REQUEST_URL, ACTIONS_ID_TOKEN_REQUEST_URL, SYSTEM_OIDCREQUESTURI]
  oidc_request_token:
    type: string
    description: The bearer token for that URL.
    sensitive: true
    env: [ARM_OIDC_REQUEST_TOKEN, ACTIONS_ID_TOKEN_REQUEST_TOKEN, SYSTEM_ACCESSTOKEN]
  ado_pipeline_service_connection_id:
    type: string
    description: The service connection, in Azure Pipelines.
    env: [ARM_ADO_PIPELINE_SERVICE_CONNECTION_ID, ARM_OIDC_AZURE_SERVICE_CONNECTION_ID]

  use_msi: { type: bool, env: ARM_USE_MSI, description: Signs in as the machine's managed identity. }
  msi_endpoint: { type: string, env: ARM_MSI_ENDPOINT, description: "Where the machine hands out its tokens, if not at the usual address." }
  msi_api_version: { type: string, env: ARM_MSI_API_VERSION, description: The version of that endpoint's API. }
  use_cli: { type: bool, default: true, env: ARM_USE_CLI, description: Signs in through the Azure CLI if nothing else applies. }

  # Provider blocks that were written for the original have these, and must work where it is not installed.
  features: features
  enhanced_validation: { description: Only for the original., fields: { locations: bool, resource_providers: bool } }
  resource_provider_registrations: &theirs { type: string, description: Only for the original. }
  resource_providers_to_register: { <<: *theirs, type: list<string> }
  skip_provider_registration: &their_flag { <<: *theirs, type: bool }
  partner_id: *theirs
  disable_terraform_partner_id: *their_flag
  disable_correlation_request_id: *their_flag
  storage_use_azuread: *their_flag

endpoints:
  resource_manager: "{session.resource_manager}"

auth:
  entra:
    environment: "{provider.environment}"
    metadata_host: "{provider.metadata_host}"
    subscription_id: "{provider.subscription_id}"
    tenant_id: "{provider.tenant_id}"
    auxiliary_tenant_ids: "{provider.auxiliary_tenant_ids}"
    client_id: "{provider.client_id}"
    client_id_file_path: "{provider.client_id_file_path}"
    client_secret: "{provider.client_secret}"
    client_secret_file_path: "{provider.client_secret_file_path}"
    client_certificate: "{provider.client_certificate}"
    client_certificate_path: "{provider.client_certificate_path}"
    client_certificate_password: "{provider.client_certificate_password}"
    use_oidc: "{provider.use_oidc}"
    use_aks_workload_identity: "{provider.use_aks_workload_identity}"
    oidc_token: "{provider.oidc_token}"
    oidc_token_file_path: "{provider.oidc_token_file_path}"
    oidc_request_url: "{provider.oidc_request_url}"
    oidc_request_token: "{provider.oidc_request_token}"
    ado_pipeline_service_connection_id: "{provider.ado_pipeline_service_connection_id}"
    use_msi: "{provider.use_msi}"
    msi_endpoint: "{provider.msi_endpoint}"
    msi_api_version: "{provider.msi_api_version}"
    use_cli: "{provider.use_cli}"

error_message: [error.message, message]
retry:
  # A cluster, a pool and a subnet each take one operation at a time.
  - { status: 409, contains: in progress }
  - { status: 409, contains: in-progress }
  - { status: 409, contains: InProgress }
  - { status: 400, contains: in progress }

waiters:
  operation:
    header: [Azure-AsyncOperation, Location]
    state: status
    target: [Succeeded, succeeded]
    pending: [InProgress, Accepted, Running, NotStarted, Creating, Updating, Upgrading, Scaling, Deleting, Canceling]
    error: error.message
    # A new operation may not be visible yet.
    retry: { status: 404 }
    interval: 30s
