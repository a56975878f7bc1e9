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
    - if: changed(network_id, subnet)
      use: look_up_network
      editions: { v1_36: { if: "changed(networking.network_id, networking.subnet)" } }
    - { put: "{name}/config", send: merged, counters: { metadata.generation: spec } }
    - { fields: [admin_ssh_key, secrets], hook: secrets::write }
    - if: changed(config_base, key_store, secret_store) and not changed(admin_ssh_key, secrets)
      hook: secrets::write
      editions: { v1_36: { if: "changed(config_store) and not changed(admin_ssh_key, secrets)" } }
  delete:
    - { if: not provider.delete_state_only, hook: program::require_for_delete }
    - if: not provider.delete_state_only
      run: [
        "{provider.kops_path}", delete, cluster, --name, "{name}", --state, "{provider.state_store}",
        --yes, "-v={provider.klog.verbosity.value}",
      ]
      environment: { KUBECONFIG: "{temp.kubeconfig}" }
      editions:
        v1_36:
          run:
            add: ["--wait={delete.wait ?? '10m'}", "--interval={delete.interval ?? '10s'}", "--count={delete.count ?? 0}"]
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

  delete:
    description: How `kops delete cluster` goes about it. Apply a change to this before you destroy the cluster.
    editions: v1_36
    in: local
    unset_equals: {}
    fields:
      wait: { type: duration, description: How long it keeps trying to delete the cloud resources. Defaults to `10m`. }
      interval: { type: duration, description: The pause between attempts. Defaults to `10s`. }
      count: { type: int, min: 0, description: "How many attempts in a row may delete nothing; 0, the default, is no limit." }

rules:
  - if: creating() and not set(kubernetes_version)
    error: Set kubernetes_version. kOps needs it in the manifest, and the provider does not look up the latest release.
  - if: creating() and set(cloud_provider.azure) and not configured(network_cidr)
    error: Set network_cidr to the network's range. kOps needs it in the manifest, and the provider does not ask Azure.
    editions:
      v1_36:
        if: creating() and set(cloud_provider.azure) and set(networking.network_id) and not configured(networking.network_cidr)
  - if: >-
      not configured(iam) and (iam.allow_container_registry or iam.use_service_account_external_permissions
      or set(iam.permissions_boundary) or set(iam.service_account_external_permissions))
    warning: The manifest keeps its `iam` settings, although the configuration has no such block. Write `iam {}` to remove them.

hooks: { plan: cluster::plan }

editions:
  v1_36:
    include: { add: gossip }
    hooks: { expand: renamed::expand_cluster, flatten: renamed::flatten_cluster }
    version: 6
    upgrades:
      - from: 4
        rename:
          master_kubelet: control_plane_kubelet
          subnet.provider_id: id
          networking.gce: gcp
          networking.kuberouter: kube_router
          # kOps no longer reads this text, and a block has taken its name.
          config_store: unread_config_store
        move:
          network_id: networking.network_id
          network_cidr: networking.network_cidr
          additional_network_cidrs: networking.additional_network_cidrs
          non_masquerade_cidr: networking.non_masquerade_cidr
          pod_cidr: networking.pod_cidr
          service_cluster_ip_range: networking.service_cluster_ip_range
          subnet: networking.subnet
          tag_subnets: networking.tag_subnets
          topology: networking.topology
          networking.topology.dns.type: networking.topology.dns
          egress_proxy: networking.egress_proxy
          isolate_masters: networking.isolate_control_plane
          config_base: config_store.base
          key_store: config_store.keypairs
          secret_store: config_store.secrets
          master_public_name: api.public_name
          additional_sans: api.additional_sans
          kubernetes_api_access: api.access
          node_termination_handler: cloud_provider.aws.node_termination_handler
          pod_identity_webhook: cloud_provider.aws.pod_identity_webhook
          warm_pool: cloud_provider.aws.warm_pool
          aws_load_balancer_controller: cloud_provider.aws.load_balancer_controller
          cloud_config.aws_ebs_csi_driver: cloud_provider.aws.ebs_csi_driver
          cloud_config.node_ip_families: cloud_provider.aws.node_ip_families
          cloud_config.disable_security_group_ingress: cloud_provider.aws.disable_security_group_ingress
          cloud_config.elb_security_group: cloud_provider.aws.elb_security_group
          cloud_config.spotinst_product: cloud_provider.aws.spotinst_product
          cloud_config.spotinst_orientation: cloud_provider.aws.spotinst_orientation
          project: cloud_provider.gce.project
          cloud_config.gce_service_account: cloud_provider.gce.service_account
          cloud_config.gcp_pd_csi_driver: cloud_provider.gce.pd_csi_driver
          cloud_config.multizone: cloud_provider.gce.multizone
          cloud_config.node_instance_prefix: cloud_provider.gce.node_instance_prefix
          cloud_config.node_tags: cloud_provider.gce.node_tags
      # terraform-kops/kops made these into blocks while it was at version 5, so that has either form.
      - from: 5
        retype:
          - cloud_config.manage_storage_classes
          - cloud_provider.aws.node_termination_handler.enable_scheduled_event_draining
          - cloud_provider.aws.node_termination_handler.enable_sqs_termination_draining
          - cloud_provider.aws.node_termination_handler.exclude_from_load_balancers
          - kube_api_server.audit_webhook_batch_throttle_enable
          - networking.cilium.enable_endpoint_health_checking
          - networking.cilium.enable_l7_proxy
          - networking.cilium.install_iptables_rules
