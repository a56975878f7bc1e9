resource: container_aws_cluster
description: A Kubernetes cluster that runs in your AWS account and is managed from Google Cloud.
id: projects/{project}/locations/{location}/awsClusters/{name}
import: ["{project}/{location}/{name}", "{location}/{name}"]

lifecycle:
  endpoint: container_aws
  wait: operation
  headers:
    X-Goog-User-Project: { if: provider.user_project_override, value: "{provider.billing_project ?? name(project)}" }
  lock: "{id}"
  states: { state: state, ready: RUNNING, error: [DEGRADED, ERROR], reason: "errors[0].message", settle_first: true }
  keep_outside_changes: true
  timeouts: { create: 20m, update: 20m, delete: 20m }
  create: { post: "{collection}?awsClusterId={name}" }
  update: { patch: "{id}", mask: updateMask, etag: etag }
  delete:
    - use: deletion_policy
    - delete: "{id}"

include: aws_common
fields:
  name: { type: string, required: true, immutable: true, in: path, description: The cluster's name. }
  description: { type: string, description: A note for people about the cluster. }
  aws_region: { type: string, required: true, immutable: true, description: The AWS region that it runs in. }

  authorization:
    description: Who gets the `cluster-admin` role.
    required: true
    fields:
      admin_users:
        type: list
        description: The users who get it.
        required: true
        fields:
          username: { type: string, required: true, description: The user's email address. }
      admin_groups:
        type: list
        description: The groups that get it.
        fields:
          group: { type: string, required: true, description: The group's email address. }

  binary_authorization:
    description: Checks images against a policy before they run.
    computed: true
    fields:
      evaluation_mode: { type: string, computed: true, description: "`DISABLED` or `PROJECT_SINGLETON_POLICY_ENFORCE`." }

  control_plane:
    description: The EC2 instances that run the API server and etcd.
    required: true
    fields:
      version: { type: string, required: true, description: "The GKE version, from `google_container_aws_versions`." }
      instance_type: { type: string, computed: true, description: The EC2 instance type. }
      iam_instance_profile: { type: string, required: true, description: The name or ARN of the instances' IAM profile. }
      subnet_ids: { type: list<string>, required: true, immutable: true, description: The subnets that the replicas spread over. }
      security_group_ids: { type: list<string>, description: Security groups to attach besides the managed ones. }
      tags: { type: map<string>, description: Tags for the AWS resources of the control plane. }
      aws_services_authentication:
        description: How Google Cloud gets access to your AWS account.
        required: true
        fields:
          role_arn: { type: string, required: true, description: The IAM role that it assumes. }
          role_session_name: { type: string, computed: true, description: The session name that it uses. }
      config_encryption: { type: aws_encryption, required: true, description: Encrypts the instances' user data. }
      database_encryption: { type: aws_encryption, required: true, immutable: true, description: Encrypts Kubernetes secrets. }
      root_volume: { type: aws_volume, computed: true, description: Each replica's boot volume. }
      main_volume: { type: aws_volume, computed: true, immutable: true, description: Each replica's etcd volume. }
      proxy_config: aws_proxy
      ssh_config: aws_ssh

  fleet:
    description: The fleet that the cluster joins.
    required: true
    immutable: true
    fields:
      project:
        type: string
        description: The number of the fleet's host project.
        computed: true
        link: projects/
        equivalent: link
      membership: { type: string, output: true, description: The full name of the cluster's membership. }

  networking:
    description: The cluster's VPC and address ranges.
    required: true
    fields:
      vpc_id: { type: string, required: true, immutable: true, description: The VPC that everything runs in. }
      pod_address_cidr_blocks: { type: list<string>, required: true, immutable: true, description: The range for pods. }
      service_address_cidr_blocks: { type: list<string>, required: true, immutable: true, description: The range for services. }
      per_node_pool_sg_rules_disabled:
        type: bool
        description: Leaves the security group rules between the control plane and each pool for you to make.

  endpoint: { type: string, output: true, description: The host name of the API server. }
  workload_identity_config:
    description: What workloads need in order to authenticate to Google Cloud.
    output: true
    fields:
      identity_provider: { type: string, description: The identity provider that vouches for the cluster's tokens. }
      issuer_uri: { type: string, description: The OIDC issuer of those tokens. }
      workload_pool: { type: string, description: The workload identity pool that they belong to. }
