resource: cluster
description: >-
  A cluster's manifest in the state store, with its SSH key and secrets. Nothing changes in the cloud until a
  `kops_cluster_updater` runs, but destroying it deletes the cluster's cloud resources.
id: "{name}"
version: 4
constants: { kind: Cluster }

lifecycle:
  timeouts: { delete: 2h }
  before_create:
    - use: look_up_network
    - { hook: manifest::now, into: now }
  create: { post: "{name}/config", send: object, body: { metadata.creationTimestamp: "{saved.now}" } }
  after_create: { hook: secrets::write }
  read:
    - get: "{name}/config"
    - use: check_name
    - hook: secrets::read
  update:
    - { if: "changed(network_id, subnet)", use: look_up_network }
    - { put: "{name}/config", send: merged, counters: { metadata.generation: spec } }
    - { fields: [admin_ssh_key, secrets], hook: secrets::write }
    - { if: "changed(config_base, key_store, secret_store) and not changed(admin_ssh_key, secrets)", hook: secrets::write }
  delete:
    - { if: not provider.delete_state_only, hook: program::require_for_delete }
    - if: not provider.delete_state_only
      run: [
        "{provider.kops_path}", delete, cluster, --name, "{name}", --state, "{provider.state_store}",
        --yes, "-v={provider.klog.verbosity.value}",
      ]
      environment: { KUBECONFIG: "{temp.kubeconfig}" }
    - delete: "{name}/"
    # By name too, so that a listing which missed it cannot leave a cluster that state has forgotten.
    - delete: "{name}/config"

include: [manifest, cluster_basics, cluster_cloud, cluster_network, cluster_identity, cluster_components, machine_settings, cluster_addons]
fields:
  name:
    type: string
    description: The cluster's DNS name. One that ends in `.k8s.local` needs no DNS zone.
    required: true
    immutable: true
    api: metadata.name
    pattern: ^[a-zA-Z0-9][a-zA-Z0-9._-]*$
  labels: { type: map<string>, api: metadata.labels, description: Labels on the manifest. }

  admin_ssh_key:
    type: string
    description: The public key that may log in to the machines, as one line of an `authorized_keys` file.
    sensitive: true
    by_hook: send
    api: { read: files.sshKey }
    equivalent: whitespace
    hooks: { validate: keys::check_ssh_key }

  secrets:
    description: Secrets that are stored beside the manifest.
    by_hook: send
    api: { read: files.secrets }
    zero: sent
    # The authority is never deleted, so dropping a block that holds nothing else changes nothing.
    keep_if: not configured(secrets) and not set(old.secrets.docker_config)
    fields:
      docker_config:
        type: string
        description: Registry credentials, as the JSON of Docker's `config.json`.
        sensitive: true
        equivalent: json
        hooks: { validate: keys::check_docker_config }
      cluster_ca_cert:
        type: string
        description: The certificate of the cluster's authority, in PEM. Left unset, kOps makes one at the first update.
        computed: true
        sensitive: true
        equivalent: whitespace
        requires: cluster_ca_key
        hooks: { validate: keys::check_certificate }
      cluster_ca_key:
        type: string
        description: That certificate's private key, in PEM.
        computed: true
        sensitive: true
        equivalent: whitespace
        requires: cluster_ca_cert
        hooks: { validate: keys::check_private_key }

  hooks:
    type: list
    description: Units to run as machines start.
    api: spec.hooks
    include: systemd_unit
    fields:
      enabled: { type: bool, api: disabled, send_as: negated, zero: exact, description: "With `false`, the unit is turned off." }

rules:
  - if: creating() and not set(kubernetes_version)
    error: Set kubernetes_version. kOps needs it in the manifest, and the provider does not look up the latest release.
  - if: creating() and set(cloud_provider.azure) and not configured(network_cidr)
    error: Set network_cidr to the network's range. kOps needs it in the manifest, and the provider does not ask Azure.
  - if: >-
      not configured(iam) and (iam.allow_container_registry or iam.use_service_account_external_permissions
      or set(iam.permissions_boundary) or set(iam.service_account_external_permissions))
    warning: The manifest keeps its `iam` settings, although the configuration has no such block. Write `iam {}` to remove them.

hooks: { plan: cluster::plan }
