description: What a cluster runs, where its files are, and who may reach it.
under: spec
fields:
  kubernetes_version:
    type: string
    description: The Kubernetes release, such as `1.25.3`. A new cluster must name one. Left out later, the stored one is kept.
    keep_if: not set(kubernetes_version)
  channel: { type: string, description: "The channel that recommends versions and images, by name or URL." }
  project: { type: string, description: "The Google Cloud project, on GCE." }
  cloud_labels: { type: map<string>, description: Tags for every cloud resource of the cluster. }
  update_policy:
    type: string
    description: "`automatic` lets machines install operating system updates; `external` leaves that to you."
    zero: exact
  encryption_config: { type: bool, zero: exact, description: "Encrypts Kubernetes data at rest, using the `encryptionconfig` secret." }

  config_base:
    type: string
    description: Where machines fetch their configuration. Defaults to the cluster's folder in the state store.
    computed: true
    default_from: { if: creating(), value: "{extract(provider.state_store, '^(.*?)/*$')}/{name}" }
  config_store: { type: string, description: The place that kOps hands to machines for their configuration. }
  key_store: { type: string, description: "Where certificates and SSH keys are kept, if not in `pki` under `config_base`." }
  secret_store: { type: string, description: "Where secrets are kept, if not in `secrets` under `config_base`." }

  ssh_access: { type: list<string>, description: The networks that may open SSH connections. }
  ssh_key_name: { type: string, zero: exact, description: An existing cloud key pair for the machines. `""` means no key at all. }
  kubernetes_api_access: { type: list<string>, description: The networks that may reach the API server. }
  node_port_access: { type: list<string>, description: The networks that may reach NodePort services. }

  assets:
    description: Mirrors to download from, for clusters with no access to the internet.
    fields:
      container_proxy: { type: string, zero: exact, description: A pull-through cache for images. }
      container_registry: { type: string, zero: exact, description: A registry that holds copies of the images. }
      file_repository: { type: string, zero: exact, description: A server that holds copies of the binaries. }

  etcd_cluster:
    type: list<etcd_cluster>
    description: The etcd clusters, normally `main` and `events`. One that exists cannot be removed.
    required: true
    api: etcdClusters
    key: name
    min_items: 1

editions:
  v1_36:
    fields:
      kubernetes_version:
        description: The Kubernetes release, such as `1.36.1`. A new cluster must name one. Left out later, the stored one is kept.
      project: null
      kubernetes_api_access: null

      config_store:
        type: null
        description: Where the cluster's files are. Left out, what the manifest has is kept.
        api: .
        computed: true
        default_from: { if: creating(), value: { base: "{extract(provider.state_store, '^(.*?)/*$')}/{name}" } }
        fields: {}
      config_base:
        at: config_store.base
        default_from: { value: "{extract(provider.state_store, '^(.*?)/*$')}/{root.name}" }
      key_store: { at: config_store.keypairs, description: "Where certificates and SSH keys are kept, if not in `pki` under `base`." }
      secret_store: { at: config_store.secrets, description: "Where secrets are kept, if not in `secrets` under `base`." }
