description: What `kops export kubeconfig` takes and gives.
fields:
  cluster_name: { type: string, required: true, in: path, description: The cluster's name. }
  admin: { type: int, computed: true, min: 0, in: local, description: The certificate's life in nanoseconds. Defaults to 18 hours. }
  internal: { type: bool, computed: true, in: local, description: Gives the API server's internal name. }

  server: { type: string, output: true, in: local, description: The API server's URL. }
  context: { type: string, output: true, in: local, description: "The context's name, which is the cluster's." }
  namespace: { type: string, output: true, in: local, description: The context's namespace. kOps sets none. }
  ca_certs: { type: string, output: true, in: local, sensitive: true, description: "The authorities to trust, in PEM." }
  client_cert: { type: string, output: true, in: local, sensitive: true, description: "The administrator's certificate, in PEM." }
  client_key: { type: string, output: true, in: local, sensitive: true, description: "Its private key, in PEM." }
  kube_user: { type: string, output: true, in: local, sensitive: true, description: "The user for basic authentication, if any." }
  kube_password: { type: string, output: true, in: local, sensitive: true, description: That user's password. }
