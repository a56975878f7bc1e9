resource: eks_node_group
description: A managed node group, which is a pool of EC2 instances that EKS joins to a cluster and keeps up to date.
id: "{cluster_name}:{node_group_name}"
import: ["{cluster_name}:{node_group_name}@{region}", "{cluster_name}:{node_group_name}"]
identity:
  region: "{region}"
  account_id:
    - { if: not (provider.skip_credentials_validation and provider.skip_requesting_account_id), value: "{session.account_id}" }
    - ""

lifecycle:
  paths: { object: "clusters/{cluster_name}/node-groups/{node_group_name}" }
  states:
    state: status
    ready: ACTIVE
    error: [CREATE_FAILED, DELETE_FAILED, DEGRADED]
    reason: health.issues[0].message
    settle_first: true
  timeouts: { create: 60m, update: 60m, delete: 60m }
  create:
    post: clusters/{cluster_name}/node-groups
    send: object
    body: { clientRequestToken: "{uuid()}" }
    select: nodegroup
  read: { get: "{object}", select: nodegroup }
  update:
    - { use: tags, with: { owner: "{arn}" } }
    - fields: [version, release_version, launch_template]
      post: "{object}/update-version"
      send: changed
      # EKS takes a template's id or its name, and replies with both.
      omit: launchTemplate
      body:
        launchTemplate: { id: "{launch_template.id}", version: "{launch_template.version}" }
        force: "{force_update_version}"
        clientRequestToken: "{uuid()}"
      clear: omit
      wait: node_group_update
    - fields: [labels, taint, scaling_config, update_config, node_repair_config]
      post: "{object}/update-config"
      send: changed
      omit: [labels, taints]
      body:
        labels: { addOrUpdateLabels: "{added(labels)}", removeLabels: "{removed(labels)}" }
        taints:
          addOrUpdateTaints: "{without(api.taints, old.api.taints)}"
          removeTaints: "{without(old.api.taints, api.taints, ['key', 'effect'])}"
        clientRequestToken: "{uuid()}"
      wait: node_group_update
  delete:
    - delete: "{object}"
    - use: await_deletion

include: [in_cluster, tagged]
fields:
  node_group_name:
    type: string
    description: Its name in the cluster. Left unset, one is made up.
    api: nodegroupName
    immutable: true
    max_length: 63
    unique_after: node_group_name_prefix
    conflicts_with: node_group_name_prefix
  node_group_name_prefix:
    type: string
    description: The start of a name that is made up.
    computed: true
    immutable: true
    max_length: 37
    api: { read: nodegroupName }
    read_as: '{extract(node_group_name_prefix, "^(.+)[0-9]{18}[0-9a-f]{8}$")}'
  node_role_arn: { type: string, api: nodeRole, required: true, immutable: true, min_length: 1, description: The role that the nodes act as. }
  subnet_ids: { type: set<string>, api: subnets, required: true, immutable: true, min_items: 1, description: The subnets that they run in. }

  ami_type:
    description: The family of machine image.
    computed: true
    immutable: true
    changes_if: changed(launch_template)
    values: [
      AL2_x86_64, AL2_x86_64_GPU, AL2_ARM_64, CUSTOM,
      AL2023_x86_64_STANDARD, AL2023_x86_64_NEURON, AL2023_x86_64_NVIDIA, AL2023_ARM_64_STANDARD, AL2023_ARM_64_NVIDIA,
      BOTTLEROCKET_x86_64, BOTTLEROCKET_x86_64_FIPS, BOTTLEROCKET_x86_64_NVIDIA, BOTTLEROCKET_x86_64_NVIDIA_FIPS,
      BOTTLEROCKET_ARM_64, BOTTLEROCKET_ARM_64_FIPS, BOTTLEROCKET_ARM_64_NVIDIA, BOTTLEROCKET_ARM_64_NVIDIA_FIPS,
      WINDOWS_CORE_2019_x86_64, WINDOWS_CORE_2022_x86_64, WINDOWS_CORE_2025_x86_64,
      WINDOWS_FULL_2019_x86_64, WINDOWS_FULL_2022_x86_64, WINDOWS_FULL_2025_x86_64,
    ]
  capacity_type: { values: [ON_DEMAND, SPOT, CAPACITY_BLOCK], computed: true, immutable: true, description: How the instances are bought. }
  instance_types: { type: list<string>, computed: true, immutable: true, zero: omitted, description: The instance types to choose from. }
  disk_size: { type: int, computed: true, immutable: true, zero: omitted, description: The size of each root disk in GiB. }
  version:
    type: string
    description: The nodes' Kubernetes version. It starts as the cluster's.
    computed: true
    changes_if: changed(release_version, launch_template)
  release_version:
    type: string
    description: The version of the machine image. It starts as the newest.
    computed: true
    changes_if: changed(version, launch_template)
  force_update_version:
    type: bool
    description: Replaces a node even if a disruption budget keeps its pods from leaving.
    in: local
    zero: omitted
    default_from: { if: set(old.force_update_version), value: false }

  launch_template:
    description: An EC2 launch template to make the nodes from.
    immutable: presence
    fields:
      id: { type: string, computed: true, immutable: true, pattern: "^lt-[0-9a-z]+$", conflicts_with: name, description: Its id. }
      name: { type: string, computed: true, immutable: true, pattern: "^[0-9A-Za-z().,/_-]{3,125}$", description: Its name. }
      version:
        type: string
        description: Its version. EKS turns `$Latest` and `$Default` into a number, so that every plan then has an update.
        required: true
        min_length: 1
        max_length: 255
        # An apply keeps such a name, and the next refresh shows the number.
        read_as:
          - if: configured(root.launch_template.version) and matches(root.launch_template.version, '^[$]')
            value: "{root.launch_template.version}"
          - "{version}"
  remote_access:
    description: Lets you in by SSH.
    immutable: true
    fields:
      ec2_ssh_key: { type: string, description: The name of a key pair. }
      source_security_group_ids:
        type: set<string>
        description: The security groups to let in. Without any, the port is open to all.
        api: sourceSecurityGroups
        zero: omitted

  labels: { type: map<string>, zero: omitted, description: Kubernetes labels for each node. }
  taint:
    type: set
    description: Kubernetes taints for each node.
    api: taints
    max_items: 50
    zero: omitted
    fields:
      key: { type: string, required: true, min_length: 1, max_length: 63, description: The taint's key. }
      value: { type: string, max_length: 63, if_unset: "", description: Its value. }
      effect: { values: [NO_SCHEDULE, NO_EXECUTE, PREFER_NO_SCHEDULE], required: true, description: What it does to other pods. }

  scaling_config:
    description: How many nodes it has.
    required: true
    fields:
      min_size: { type: int, required: true, min: 0, description: The fewest. }
      max_size: { type: int, required: true, min: 1, description: The most. }
      desired_size: { type: int, required: true, min: 0, description: How many now. }
  update_config:
    description: How nodes are replaced during an update.
    computed: true
    fields:
      max_unavailable: { type: int, min: 1, max: 100, zero: omitted, description: How many may be down at once. }
      max_unavailable_percentage: { type: int, min: 1, max: 100, zero: omitted, description: The same as a percentage. }
      update_strategy: { values: [DEFAULT, MINIMAL], description: "`MINIMAL` ends old nodes before it starts new ones." }
    rules: { exactly_one_of: [max_unavailable, max_unavailable_percentage] }
  node_repair_config: { type: node_repair, computed: true }

  arn: { type: string, api: nodegroupArn, output: true, description: Its ARN. }
  status: { type: string, output: true, description: "Its state, such as `ACTIVE`." }
  resources:
    description: What EKS made for it.
    output: true
    fields:
      autoscaling_groups:
        type: list
        description: Its Auto Scaling groups.
        api: autoScalingGroups
        fields:
          name: { type: string, description: A group's name. }
      remote_access_security_group_id: { type: string, api: remoteAccessSecurityGroup, description: The security group for SSH. }
