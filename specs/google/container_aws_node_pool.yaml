resource: container_aws_node_pool
description: A group of EC2 worker nodes in a GKE on AWS cluster.
id: projects/{project}/locations/{location}/awsClusters/{cluster}/awsNodePools/{name}
import: ["{project}/{location}/{cluster}/{name}", "{location}/{cluster}/{name}"]

lifecycle:
  endpoint: container_aws
  wait: operation
  headers:
    X-Goog-User-Project: { if: provider.user_project_override, value: "{provider.billing_project ?? name(project)}" }
  lock:
    - { key: "projects/{project}/locations/{location}/awsClusters/{cluster}", shared: true }
  states: { state: state, ready: RUNNING, error: [DEGRADED, ERROR], reason: "errors[0].message", settle_first: true }
  keep_outside_changes: true
  timeouts: { create: 20m, update: 20m, delete: 20m }
  create: { post: "{collection}?awsNodePoolId={name}" }
  update: { patch: "{id}", mask: updateMask, etag: etag }
  delete:
    - use: deletion_policy
    - delete: "{id}"

include: aws_common
fields:
  name: { type: string, required: true, immutable: true, in: path, description: The pool's name. }
  cluster: { type: string, required: true, immutable: true, in: path, equivalent: link, description: The cluster's name or id. }
  version: { type: string, required: true, description: "The nodes' GKE version, from `google_container_aws_versions`." }
  subnet_id: { type: string, required: true, immutable: true, description: The subnet that the nodes run in. }

  autoscaling:
    description: How far the pool may shrink and grow.
    required: true
    fields:
      min_node_count: { type: int, required: true, min: 0, description: The fewest nodes. }
      max_node_count: { type: int, required: true, min: 0, description: The most nodes. }

  max_pods_constraint:
    description: How many pods fit on a node.
    required: true
    immutable: true
    fields:
      max_pods_per_node: { type: int, required: true, send_as: string, description: The limit for each node. }

  config:
    description: What each node is like.
    required: true
    fields:
      instance_type: { type: string, computed: true, description: The EC2 instance type. }
      iam_instance_profile: { type: string, required: true, description: The name or ARN of the nodes' IAM profile. }
      security_group_ids: { type: list<string>, description: Security groups to attach besides the managed ones. }
      labels: { type: map<string>, description: Kubernetes labels for each node. }
      tags: { type: map<string>, description: Tags for the pool's AWS resources. }
      taints:
        type: list
        description: Kubernetes taints for each node.
        immutable: true
        fields:
          key: { type: string, required: true, description: The taint's key. }
          value: { type: string, required: true, description: Its value. }
          effect:
            type: string
            description: "`NO_SCHEDULE`, `PREFER_NO_SCHEDULE` or `NO_EXECUTE`."
            required: true
            equivalent: case
            send_as: upper_case
      config_encryption: { type: aws_encryption, required: true, description: Encrypts the nodes' user data. }
      root_volume: { type: aws_volume, computed: true, description: Each node's boot volume. }
      proxy_config: aws_proxy
      ssh_config: aws_ssh
      autoscaling_metrics_collection:
        description: Sends the Auto Scaling group's metrics to CloudWatch.
        fields:
          granularity: { type: string, required: true, description: "How often they are sent, such as `1Minute`." }
          metrics: { type: list<string>, description: The metrics to send. Unset means all. }

  kubelet_config:
    description: Settings for the kubelet on each node.
    computed: true
    immutable: true
    fields:
      cpu_cfs_quota: { type: bool, computed: true, description: Enforces containers' CPU limits. }
      cpu_cfs_quota_period: { type: string, description: "The period over which they are enforced, such as `100ms`." }
      cpu_manager_policy: { type: string, computed: true, description: "`none`, or `static` to pin guaranteed pods to cores." }
      pod_pids_limit: { type: int, send_as: string, description: The most processes that a pod may have. }

  management:
    description: What Google Cloud does to the nodes by itself.
    computed: true
    fields:
      auto_repair: { type: bool, computed: true, description: Replaces nodes that are unhealthy. }

  update_settings:
    description: How nodes are replaced during an update.
    computed: true
    fields:
      surge_settings:
        description: How many at a time.
        computed: true
        fields:
          max_surge: { type: int, computed: true, description: Extra nodes that may run meanwhile. }
          max_unavailable: { type: int, computed: true, description: Nodes that may be down meanwhile. }
