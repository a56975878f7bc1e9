resource: machine_pool
description: >-
  A group of like worker nodes in a cluster. Only its size, labels and taints change in place. It follows its
  cluster when that is rebuilt. Any other change is refused, unless it comes with `-replace`.
import: "{cluster},{name}"

lifecycle:
  paths: { pools: "clusters/{cluster}/machine_pools" }
  timeouts: { create: 1h, update: 20m, delete: 20m }
  keep_outside_changes: true
  refuse_at_apply: true
  before_create: { use: place_pool }
  adopt_if: name == 'worker'
  create: { post: "{pools}?fetchUserTagsOnly=true" }
  read:
    - get: "{pools}/{name}?fetchUserTagsOnly=true"
    - { get: "clusters/{cluster}", cache: 30s, into: parent }
  update:
    fields: [replicas, autoscaling_enabled, min_replicas, max_replicas, labels, taints]
    patch: "{pools}/{name}?fetchUserTagsOnly=true"
    send: changed
    clear: omit
    # Each update names the size, changed or not.
    body: { kind: MachinePool, id: "{name}", replicas: "{replicas}", autoscaling: "{api.autoscaling}" }
  delete: { use: delete_pool }

constants: { kind: MachinePool }
hooks: { flatten: pool::read_placement_and_tags }

fields:
  id: { type: string, output: true, description: The same as `name`. }
  cluster: { type: string, required: true, immutable: true, in: path, pattern: \S, description: The cluster's id. }
  name:
    type: string
    description: The pool's name. With `worker`, the pool that came with the cluster is taken over.
    required: true
    immutable: refuse
    pattern: ^[a-z]([-a-z0-9]*[a-z0-9])?$
    api: id
  machine_type: { type: string, required: true, immutable: refuse, api: instance_type, description: "The nodes' type, such as `m5.xlarge`." }
  disk_size: { type: int, computed: true, immutable: refuse, min: 128, max: 16384, api: root_volume.aws.size, description: Each root volume's GiB. }
  ignore_deletion_error:
    type: bool
    description: If OCM refuses to delete the pool, warns and forgets it.
    computed: true
    default: false
    in: local

  replicas: { type: int, min: 0, description: A fixed number of nodes. }
  autoscaling_enabled:
    type: bool
    description: Lets the number of nodes follow the load, in place of `replicas`.
    api: autoscaling
    send_as: presence
    zero: omitted
    also_send: { autoscaling.kind: MachinePoolAutoscaling }
  min_replicas: { type: int, min: 0, api: autoscaling.min_replicas, description: The fewest nodes with autoscaling. }
  max_replicas: { type: int, min: 0, api: autoscaling.max_replicas, description: The most nodes with autoscaling. }

  labels: { type: map<string>, min_items: 1, if_removed: {}, description: Kubernetes labels for each node. }
  taints:
    type: list
    description: Kubernetes taints for each node.
    min_items: 1
    unordered: true
    if_removed: []
    fields:
      key: { type: string, required: true, description: The taint's key. }
      value: { type: string, required: true, if_missing: "", description: Its value. }
      schedule_type:
        description: What it does to pods that do not tolerate it.
        values: [NoSchedule, PreferNoSchedule, NoExecute]
        required: true
        api: effect

  multi_availability_zone:
    type: bool
    description: Whether the pool spans all of the cluster's zones. With `false` and no zone or subnet, it goes to the first.
    computed: true
    immutable: refuse
    in: path
    value: "{not set(availability_zone ?? subnet_id)}"
  availability_zone:
    <<: &place { type: string, computed: true, immutable: refuse, by_hook: read }
    description: The one zone to run in. Empty for a pool that spans several.
    api: availability_zones[0]
    conflicts_with: subnet_id
  subnet_id: { <<: *place, api: "subnets[0]", description: The one subnet to run in. Empty for a pool that spans several. }
  availability_zones: { type: list<string>, output: true, by_hook: read, unordered: true, description: "Its zones, unless there is just one." }
  subnet_ids: { type: list<string>, output: true, by_hook: read, unordered: true, description: "Its subnets, unless there is just one." }

  use_spot_instances:
    type: bool
    description: Runs the nodes on EC2 spot instances.
    immutable: refuse
    api: aws.spot_market_options
    send_as: presence
    zero: omitted
    also_send: { aws.kind: AWSMachinePool, aws.spot_market_options.kind: AWSSpotMarketOptions }
  max_spot_price:
    type: float
    description: The most to pay for one, in dollars an hour. Unset means the on-demand price.
    immutable: refuse
    min: 0.000001
    api: aws.spot_market_options.max_price
    zero: omitted
  aws_additional_security_group_ids:
    type: list<string>
    description: More security groups for the nodes.
    immutable: refuse
    unordered: true
    api: aws.additional_security_group_ids
    also_send: { aws.kind: AWSMachinePool }
    # The pool `worker` shows the cluster's.
    read_if: set(old.aws_additional_security_group_ids)
  aws_tags:
    type: map<string>
    description: Tags for the pool's AWS resources, besides the cluster's.
    immutable: refuse
    api: aws.tags
    by_hook: read
    returned: sometimes
    zero: omitted
    also_send: { aws.kind: AWSMachinePool }

rules:
  - if: set(replicas) == (autoscaling_enabled == true)
    error: Set either `replicas` or `autoscaling_enabled = true`.
  - if: autoscaling_enabled and not (set(min_replicas) and set(max_replicas))
    error: "`autoscaling_enabled` needs `min_replicas` and `max_replicas`."
  - if: not autoscaling_enabled and set(min_replicas ?? max_replicas)
    error: "`min_replicas` and `max_replicas` need `autoscaling_enabled = true`."
  - if: set(max_spot_price) and not use_spot_instances
    error: "`max_spot_price` needs `use_spot_instances = true`."
  - if: multi_availability_zone and set(availability_zone ?? subnet_id)
    error: "`multi_availability_zone = true` leaves no room for `availability_zone` or `subnet_id`."
