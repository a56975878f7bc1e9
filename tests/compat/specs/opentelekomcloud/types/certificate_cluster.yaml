description: The addresses of the Kubernetes API, as a kubeconfig lists them.
fields:
  name: { type: string, output: true, description: "Which address it is, such as `internalCluster`." }
  server: { type: string, output: true, api: cluster.server, description: Its URL. }
  certificate_authority_data:
    type: string
    description: The certificate to check the server against, in base64.
    output: true
    api: cluster.certificate-authority-data
