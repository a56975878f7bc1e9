resource: cluster_rosa_hcp
description: >-
  A ROSA cluster whose control plane Red Hat hosts. Its version, channel, proxy, properties, registries, billing account,
  audit log, allowed principals and AutoNode change in place. Any other change is refused, so the cluster is rebuilt only
  with `-replace`.
include: rosa_cluster

lifecycle:
  timeouts: { create: 6h, delete: 6h }
  fixed_timeouts: true
  keep_outside_changes: true
  refuse_at_apply: true
  before_create: { use: make_up_admin }
  create:
    use: create_cluster
    with: { release: "openshift-v{version}-{channel_group ?? extract(channel, '^([a-z]+)') ?? 'stable'}" }
  after_create:
    - if: wait_for_create_complete
      use: await_cluster
      with: { address: "clusters/{id}" }
      timeout: "{max_hcp_cluster_wait_timeout_in_minutes ?? 45}m"
    - if: wait_for_std_compute_nodes_complete
      get: clusters/{id}
      # With autoscaling the cluster has no fixed number.
      until: reply.status.current_compute == reply.nodes.compute or (autoscaling_enabled and reply.status.current_compute >= (min_replicas ?? 2))
      interval: 30s
      timeout: "{max_machinepool_wait_timeout_in_minutes ?? 60}m"
    # Only a cluster that is ready takes this. A failure must not taint it, and the next plan shows what is missing.
    - if: set(auto_node)
      patch: clusters/{id}
      body: { kind: Cluster, auto_node.mode: "{auto_node.mode}", aws.auto_node.role_arn: "{auto_node.role_arn}" }
      timeout: 20m
      tolerate_if: "true"
  read:
    - get: clusters/{id}
    - use: get_thumbprint
    # Only an output needs this, so a refusal must not taint the cluster.
    - { get: "clusters/{id}/control_plane/log_forwarders", into: forwarders, tolerate_if: "true" }
  update:
    - { if: set(old.auto_node) and not set(auto_node), fail: "OCM cannot turn AutoNode off, so keep `auto_node`." }
    - use: check_upgrade
    - { fields: [version, upgrade_acknowledgements_for], hook: upgrade::control_plane }
    - use: update_cluster
    - fields:
        - aws_additional_allowed_principals
        - audit_log_arn
        - auto_node.mode
        - auto_node.role_arn
        - registry_config.registry_sources.allowed_registries
        - registry_config.registry_sources.blocked_registries
        - registry_config.registry_sources.insecure_registries
        - registry_config.allowed_registries_for_import
      patch: clusters/{id}
      send: changed
      body: { kind: Cluster }
    # OCM replaces this map as a whole, and takes no null for a key that goes.
    - fields: registry_config.additional_trusted_ca
      patch: clusters/{id}
      body: { kind: Cluster, registry_config.additional_trusted_ca: "{registry_config.additional_trusted_ca}" }
    # A cluster always has these two, so removing one sends nothing.
    - { <<: &patch { patch: "clusters/{id}", send: fields, body: { kind: Cluster } }, fields: aws_billing_account_id, if: set(aws_billing_account_id) }
    - { <<: *patch, fields: registry_config.platform_allowlist_id, if: set(registry_config.platform_allowlist_id) }
  delete: { use: delete_cluster }
  find: { use: find_cluster }

constants: { hypershift.enabled: true, multi_az: true, api.listening: external }

fields:
  sts:
    description: The IAM roles that the cluster works with.
    required: true
    immutable: refuse
    api: aws.sts
    include: sts
    fields:
      instance_iam_roles:
        description: The roles of its nodes.
        required: true
        fields:
          worker_role_arn: { type: string, required: true, description: That of the workers. }
  aws_billing_account_id:
    type: string
    description: The AWS account that pays. Removing it changes nothing in OCM.
    pattern: ^\d{12}$
    api: aws.billing_account_id
    returned: false

  availability_zones:
    <<: &ids { type: list<string>, required: true, immutable: refuse, unordered: true, returned: sometimes }
    description: The zones that the first pools run in.
    api: nodes.availability_zones
  aws_subnet_ids: { <<: *ids, api: aws.subnet_ids, description: The subnets of an existing VPC to run in. }
  private:
    type: bool
    description: Keeps the Kubernetes API off the internet.
    computed: true
    immutable: refuse
    api: aws.private_link
    if_unset: false
    if_missing: false
    also_send: { api.listening: internal }
  aws_additional_allowed_principals:
    type: list<string>
    description: More AWS principals that may connect to the control plane's VPC endpoint.
    api: aws.additional_allowed_principals
    unordered: true
  shared_vpc:
    description: The zones and roles of a VPC that another account shares.
    immutable: refuse
    requires: base_dns_domain
    api: aws
    zero: omitted
    fields:
      ingress_private_hosted_zone_id: { <<: &given { type: string, required: true, min_length: 1 }, api: private_hosted_zone_id, description: The Route 53 zone for ingress. }
      internal_communication_private_hosted_zone_id:
        type: string
        description: The zone for the cluster's own traffic.
        api: hcp_internal_communication_hosted_zone_id
      route53_role_arn: { <<: *given, api: private_hosted_zone_role_arn, description: The role that manages both zones. }
      vpce_role_arn: { <<: *given, api: vpc_endpoint_role_arn, description: The role that manages the VPC endpoint. }
    rules:
      - if: not set(internal_communication_private_hosted_zone_id)
        error: A shared VPC needs `internal_communication_private_hosted_zone_id` too.

  etcd_kms_key_arn:
    type: string
    description: The KMS key for `etcd_encryption`.
    immutable: refuse
    api: aws.etcd_encryption.kms_key_arn
    returned: sometimes
  external_auth_providers_enabled:
    type: bool
    description: Signs users in through your own OIDC issuers, in place of OpenShift's OAuth server.
    immutable: refuse
    api: external_auth_config.enabled
    zero: omitted
  registry_config: { type: registry_config, zero: omitted, read_if: set(old.registry_config) }
  auto_node:
    description: Lets Karpenter add nodes. It cannot be turned off again.
    api: .
    zero: omitted
    fields:
      mode: { values: enabled, required: true, api: auto_node.mode, returned: sometimes, description: Always `enabled`. }
      role_arn: { type: string, required: true, pattern: "^arn:[^:]+:iam:[^:]*:[^:]*:role/[^']+$", api: aws.auto_node.role_arn, description: Karpenter's IAM role. }

  audit_log_arn: { type: string, api: aws.audit_log.role_arn, description: The role with which audit logs go to CloudWatch. }
  log_forwarders_at_cluster_creation:
    type: list
    description: Log forwarders to make with the cluster. To change one later, import it as an `rhcs_log_forwarder`.
    immutable: refuse
    api: control_plane.log_forwarders.items
    returned: false
    zero: omitted
    fields:
      s3:
        description: An S3 bucket to send logs to.
        fields:
          bucket_name: { type: string, required: true, description: The bucket's name. }
          bucket_prefix: { type: string, description: What the objects' keys start with. }
      cloudwatch: cloudwatch
      applications: { type: list<string>, zero: omitted, description: The applications whose logs are sent. }
      groups:
        type: list
        description: Red Hat's groups of applications whose logs are sent.
        zero: omitted
        fields:
          id: { type: string, required: true, description: "The group, such as `api`." }
          version: { type: string, description: Its version. }
  log_forwarder_ids:
    type: list<string>
    description: The ids of all its log forwarders, or null if it has none.
    api: forwarders.items[].id
    returned: sometimes
    value: { if: set(log_forwarder_ids), value: "{log_forwarder_ids}" }

  wait_for_std_compute_nodes_complete: { type: bool, in: local, description: Also waits for the nodes of the first pools. }
  max_hcp_cluster_wait_timeout_in_minutes: { type: int, min: 1, in: local, description: The longest wait for the new cluster. Unset means 45. }
  max_machinepool_wait_timeout_in_minutes: { type: int, min: 1, in: local, description: The longest wait for those nodes. Unset means 60. }

rules:
  - if: creating() and (wait_for_std_compute_nodes_complete or set(auto_node)) and not wait_for_create_complete
    error: "`wait_for_std_compute_nodes_complete` and `auto_node` need `wait_for_create_complete = true`."
  - if: creating() and set(etcd_kms_key_arn) != (etcd_encryption == true)
    error: Set both `etcd_encryption = true` and `etcd_kms_key_arn`, or neither.
