format: 1
description: >-
  Cluster API's clusters, machine deployments and machine pools at v1beta2, managed by server-side apply. It was checked
  against a real Kubernetes API server, without Cluster API's controllers or webhooks.
source: specform/clusterapi
case: camel
zero: exact
error_message: message
poll_interval: "{provider.poll_interval}"

settings:
  endpoint: { type: string, env: CLUSTERAPI_ENDPOINT, description: The base URL of the API. }
  field_manager:
    type: string
    env: CLUSTERAPI_FIELD_MANAGER
    description: The name under which objects are applied. Defaults to `Terraform`.
  config_path:
    type: string
    env: CLUSTERAPI_CONFIG_PATH
    description: "A kubeconfig's path. Defaults to `KUBECONFIG`, then `~/.kube/config`, unless `endpoint` is set."
  config: { type: string, sensitive: true, env: CLUSTERAPI_CONFIG, description: A kubeconfig's text. }
  config_context:
    type: string
    env: CLUSTERAPI_CONFIG_CONTEXT
    description: "The context to use, if not the kubeconfig's current one."
  token: { type: string, sensitive: true, env: CLUSTERAPI_TOKEN, description: A bearer token. }
  exec:
    description: "A program that prints credentials, as `exec` in a kubeconfig names one."
    fields:
      command: { type: string, required: true, description: The program. }
      args: { type: list<string>, description: Its arguments. }
      env: { type: map<string>, sensitive: true, description: "Its environment variables, besides the provider's." }
      api_version: { type: string, description: The version of ExecCredential that it prints. Defaults to v1. }
  insecure: { type: bool, env: CLUSTERAPI_INSECURE, description: Accepts any certificate from the server. }
  ca_certificate:
    type: string
    env: CLUSTERAPI_CA_CERTIFICATE
    description: "The API server's CA, as PEM text or a file's path."
  client_certificate:
    type: string
    env: CLUSTERAPI_CLIENT_CERTIFICATE
    description: "A client certificate, as PEM text or a file's path."
  client_key:
    type: string
    sensitive: true
    env: CLUSTERAPI_CLIENT_KEY
    description: "Its private key, as PEM text or a file's path."
  poll_interval: { type: duration, env: CLUSTERAPI_POLL_INTERVAL, description: The pause between polls and retries. }

endpoints:
  kubernetes: { url: "{session.server}", setting: endpoint }

auth:
  kubernetes:
    server: "{provider.endpoint}"
    path: "{provider.config_path}"
    config: "{provider.config}"
    context: "{provider.config_context}"
    token: "{provider.token}"
    exec: "{provider.exec}"

tls:
  insecure: "{provider.insecure}"
  ca: "{provider.ca_certificate}"
  cert: "{provider.client_certificate}"
  key: "{provider.client_key}"
