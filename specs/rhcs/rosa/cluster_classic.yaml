resource: cluster_rosa_classic
description: >-
  A ROSA cluster whose control plane runs in your AWS account. Its version, channel, proxy, properties and workload
  monitoring change in place. Any other change is refused, so the cluster is rebuilt only with `-replace`.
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
    if: wait_for_create_complete
    use: await_cluster
    with: { address: "clusters/{id}" }
    timeout: "{max_cluster_wait_timeout_in_minutes ?? 60}m"
  read:
    - get: clusters/{id}
    - use: get_thumbprint
  update:
    - use: check_upgrade
    - { fields: [version, upgrade_acknowledgements_for], hook: upgrade::classic_cluster }
    - use: update_cluster
    - { fields: disable_workload_monitoring, patch: "clusters/{id}", send: fields, body: { kind: Cluster } }
  delete: { use: delete_cluster }
  find: { use: find_cluster }

constants: { hypershift.enabled: false }

fields:
  sts:
    description: The IAM roles that the cluster works with.
    immutable: refuse
    api: aws.sts
    include: sts
    fields:
      instance_iam_roles:
        description: The roles of its nodes.
        required: true
        fields:
          master_role_arn: { type: string, required: true, description: That of the control plane. }
          worker_role_arn: { type: string, required: true, description: That of the workers. }

  multi_az:
    <<: &flag { type: bool, computed: true, immutable: refuse, if_unset: false, if_missing: false }
    description: Spreads the cluster over three availability zones.
  availability_zones:
    <<: &ids { type: list<string>, immutable: refuse, unordered: true, returned: sometimes }
    description: The zones that it runs in.
    computed: true
    api: nodes.availability_zones
  aws_subnet_ids: { <<: *ids, api: aws.subnet_ids, description: The subnets of an existing VPC to run in. }
  aws_additional_infra_security_group_ids:
    <<: *ids
    description: More security groups for the infrastructure nodes.
    api: aws.additional_infra_security_group_ids
  aws_additional_control_plane_security_group_ids:
    <<: *ids
    description: More security groups for the control plane.
    api: aws.additional_control_plane_security_group_ids
  default_mp_labels:
    type: map<string>
    description: Kubernetes labels for the nodes of the first pool.
    immutable: refuse
    api: nodes.compute_labels
    returned: false

  private:
    type: bool
    description: Keeps the Kubernetes API and the default ingress off the internet.
    computed: true
    immutable: refuse
    api: api.listening
    translate: { "true": internal, "false": external }
    if_unset: external
  aws_private_link: { <<: *flag, api: aws.private_link, description: Red Hat reaches the private cluster through AWS PrivateLink. }
  private_hosted_zone:
    description: The Route 53 zone of a VPC that another account shares.
    immutable: refuse
    requires: [sts, base_dns_domain, availability_zones, aws_subnet_ids]
    api: aws
    zero: omitted
    fields:
      id: { type: string, required: true, min_length: 1, api: private_hosted_zone_id, description: The zone's id. }
      role_arn: { type: string, required: true, min_length: 1, api: private_hosted_zone_role_arn, description: The role in that account that manages it. }

  disable_scp_checks:
    type: bool
    description: Skips the check of the account's service control policies.
    immutable: refuse
    api: ccs.disable_scp_checks
    zero: omitted
  disable_workload_monitoring:
    type: bool
    description: Turns off the monitoring of your own projects.
    api: disable_user_workload_monitoring
    zero: omitted
  max_cluster_wait_timeout_in_minutes: { type: int, min: 1, in: local, description: The longest wait for the new cluster. Unset means 60. }

  ccs_enabled: { type: bool, output: true, api: ccs.enabled, if_missing: false, description: "Whether it runs in your own account, as it always does." }
  infra_id: { type: string, output: true, if_missing: "", description: What the names of its AWS resources start with. }

rules:
  - if: creating() and aws_private_link and not (private and set(aws_subnet_ids))
    error: "`aws_private_link` needs `private = true` and `aws_subnet_ids`."
