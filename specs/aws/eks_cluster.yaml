resource: eks_cluster
description: An EKS cluster, which is a Kubernetes control plane that AWS runs.
id: "{name}"
import: "{name}@{region}"
identity:
  region: "{region}"
  account_id:
    - { if: not (provider.skip_credentials_validation and provider.skip_requesting_account_id), value: "{session.account_id}" }
    - ""
version: 1
upgrades:
  - { from: 0, default: { bootstrap_self_managed_addons: true } }

lifecycle:
  paths: { cluster: "clusters/{name}" }
  states: { state: status, ready: ACTIVE, error: FAILED, reason: "health.issues[0].message", settle_first: true, interval: 20s }
  gone: status() == 400 and matches(reply.message, 'No cluster found for name')
  refuse_at_apply: true
  timeouts: { create: 30m, update: 60m, delete: 15m }
  retry:
    - { status: 400, contains: does not exist }
    - { status: 400, contains: Error in role params }
    - { status: 400, contains: Role could not be assumed }
    - { status: 400, contains: have the Amazon EKS Managed Policies }
    - { status: 400, contains: policy must include }
  create: { post: clusters, send: object, select: cluster, body: { clientRequestToken: "{uuid()}" } }
  read: { get: "{cluster}", select: cluster }
  update:
    - { use: tags, with: { owner: "{arn}" } }
    - use: update_cluster
  delete: { delete: "{cluster}" }

hooks: { expand: cluster::send_logging, flatten: cluster::read_logging }

include: [regional, tagged, auto_mode]
fields:
  name:
    type: string
    description: Its name, unique in the account and region.
    required: true
    immutable: true
    max_length: 100
    pattern: ^[0-9A-Za-z][0-9A-Za-z_-]*$
  role_arn: { type: string, required: true, immutable: true, pattern: '^arn:aws[a-z-]*:[^:]+:[^:]*:[^:]*:.+$', description: The role that the control plane acts as. }
  version: { type: string, computed: true, description: "Its Kubernetes version, such as `1.33`. It goes up one minor version at a time." }
  force_update_version:
    type: bool
    description: Upgrades it although EKS's readiness checks advise against that.
    in: local
    zero: omitted
    default_from: { if: set(old.force_update_version), value: false }
  bootstrap_self_managed_addons:
    type: bool
    description: Whether it starts with the usual networking and DNS components.
    default: true
    immutable: true
    returned: false
  deletion_protection: { type: bool, computed: true, description: Makes EKS refuse to delete it. }
  enabled_cluster_log_types:
    type: set<enum>
    description: The control plane's logs to send to CloudWatch.
    values: [api, audit, authenticator, controllerManager, scheduler]
    by_hook: [send, read]

  access_config:
    description: How callers are let in.
    computed: true
    fields:
      authentication_mode:
        description: Whether access entries count, or the `aws-auth` config map, or both. It can only move towards `API`.
        values: [API, API_AND_CONFIG_MAP, CONFIG_MAP]
        computed: true
      bootstrap_cluster_creator_admin_permissions:
        type: bool
        description: Makes whoever creates it an administrator. Without this block EKS does that.
        immutable: true
        if_unset: false
        # No read shows it. State keeps what was configured, and has EKS's default if this block was not.
        returned: sometimes
        read_as: { if: configured(root.name) and not set(root.access_config), value: true }

  vpc_config:
    description: Its place in a network.
    api: resourcesVpcConfig
    required: true
    fields:
      subnet_ids: { type: set<string>, required: true, min_items: 1, description: Subnets in at least two zones. }
      security_group_ids: { type: set<string>, description: More security groups for the control plane's interfaces. }
      endpoint_private_access: { type: bool, default: false, description: Whether the API server can be reached inside the VPC. }
      endpoint_public_access: { type: bool, default: true, description: Whether it can be reached from the internet. }
      public_access_cidrs: { type: set<string>, computed: true, format: cidr, zero: omitted, description: The networks that may reach it from there. }
      cluster_security_group_id: { type: string, output: true, description: The security group that EKS made for it. }
      vpc_id: { type: string, output: true, description: The subnets' VPC. }

  encryption_config:
    description: Encrypts objects with a key of yours. It can be added later, and removing it replaces the cluster.
    api: encryptionConfig[0]
    conflicts_with: outpost_config
    replace_if: set(old.encryption_config) and not configured(encryption_config)
    fields:
      resources: { type: set<enum>, values: secrets, required: true, description: The kinds of object to encrypt. }
      provider:
        description: The key.
        required: true
        fields:
          key_arn: { type: string, required: true, description: The ARN of a KMS key or of its alias. }

  remote_network_config:
    description: The networks of nodes that run outside AWS.
    conflicts_with: outpost_config
    fields:
      remote_node_networks: { type: remote_network, api: "remoteNodeNetworks[0]", required: true, description: Those of the nodes. }
      remote_pod_networks: { type: remote_network, api: "remotePodNetworks[0]", description: Those of their pods. }

  outpost_config:
    description: Runs the control plane on an Outpost.
    immutable: presence
    fields:
      outpost_arns: { type: set<string>, required: true, min_items: 1, immutable: refuse, description: The Outpost's ARN. }
      control_plane_instance_type: { type: string, required: true, immutable: true, description: The control plane's instance type. }
      control_plane_placement:
        description: Where its instances go.
        immutable: true
        fields:
          group_name: { type: string, required: true, description: A placement group's name. }

  control_plane_scaling_config:
    description: How much capacity the control plane has.
    computed: true
    fields:
      tier: { values: [standard, tier-xl, tier-2xl, tier-4xl, tier-8xl], computed: true, description: "Its size, where `standard` scales by itself." }
  upgrade_policy:
    description: What happens when standard support for its version ends.
    computed: true
    fields:
      support_type: { values: [STANDARD, EXTENDED], computed: true, description: "`STANDARD` upgrades it, and `EXTENDED` keeps it at a price." }
  zonal_shift_config:
    description: Moves traffic away from a zone that is impaired.
    if_removed: { enabled: false }
    fields:
      enabled: { type: bool, if_unset: false, description: Whether that is allowed. }

  arn: { type: string, output: true, description: Its ARN. }
  cluster_id:
    type: string
    description: Its id, which only a cluster on an Outpost has.
    api: id
    unset_is_zero: false
    value: { if: set(outpost_config), value: "{cluster_id}" }
  endpoint: { type: string, output: true, description: The URL of its API server. }
  certificate_authority:
    description: What signs that server's certificate.
    output: true
    fields:
      data: { type: string, description: "The certificate in PEM, encoded in base64." }
  identity:
    description: Who issues its service accounts' tokens.
    output: true
    fields:
      oidc:
        description: The OpenID Connect issuer.
        fields:
          issuer: { type: string, description: Its URL. }
  platform_version: { type: string, output: true, changes_if: changed(version), description: EKS's own version of the control plane. }
  status: { type: string, output: true, description: "Its state, such as `ACTIVE`." }
  created_at: { type: string, output: true, read_as: "{timestamp(created_at)}", description: When it was made. }
