resource: eks_fargate_profile
description: Says which of a cluster's pods run on Fargate, with no node of yours.
id: "{cluster_name}:{fargate_profile_name}"
import: ["{cluster_name}:{fargate_profile_name}@{region}", "{cluster_name}:{fargate_profile_name}"]
identity:
  region: "{region}"
  account_id:
    - { if: not (provider.skip_credentials_validation and provider.skip_requesting_account_id), value: "{session.account_id}" }
    - ""

lifecycle:
  paths: { object: "clusters/{cluster_name}/fargate-profiles/{fargate_profile_name}" }
  # A cluster makes or deletes one profile at a time.
  lock: "{region}/{cluster_name}/fargate-profiles"
  states: { state: status, ready: ACTIVE, error: [CREATE_FAILED, DELETE_FAILED], reason: "health.issues[0].message", settle_first: true }
  timeouts: { create: 10m, delete: 10m }
  retry: { status: 400, contains: Misconfigured PodExecutionRole Trust Policy }
  create:
    post: clusters/{cluster_name}/fargate-profiles
    send: object
    body: { clientRequestToken: "{uuid()}" }
    select: fargateProfile
  read: { get: "{object}", select: fargateProfile }
  update: { use: tags, with: { owner: "{arn}" } }
  delete:
    - delete: "{object}"
    - use: await_deletion

include: [in_cluster, tagged]
fields:
  fargate_profile_name: { type: string, required: true, immutable: true, min_length: 1, description: Its name in the cluster. }
  pod_execution_role_arn: { type: string, required: true, immutable: true, min_length: 1, description: The role with which Fargate starts the pods. }
  subnet_ids:
    type: set<string>
    description: Private subnets for the pods. Left unset, EKS takes the cluster's.
    api: subnets
    computed: true
    immutable: true
    min_items: 1
  selector:
    type: set
    description: The pods that it is for. One selector must match.
    api: selectors
    required: true
    immutable: true
    fields:
      namespace: { type: string, required: true, min_length: 1, description: Their namespace. }
      labels: { type: map<string>, zero: omitted, description: Labels that they must all have. }

  arn: { type: string, api: fargateProfileArn, output: true, description: Its ARN. }
  status: { type: string, output: true, description: "Its state, such as `ACTIVE`." }
