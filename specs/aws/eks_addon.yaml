resource: eks_addon
description: Software that EKS installs in a cluster and keeps running, such as its network plugin.
id: "{cluster_name}:{addon_name}"
import: ["{cluster_name}:{addon_name}@{region}", "{cluster_name}:{addon_name}"]
identity:
  region: "{region}"
  account_id:
    - { if: not (provider.skip_credentials_validation and provider.skip_requesting_account_id), value: "{session.account_id}" }
    - ""

lifecycle:
  paths: { object: "clusters/{cluster_name}/addons/{addon_name}" }
  # An add-on is degraded until it has nodes to run on. That is waited out at create, and holds no later change up.
  states: { state: status, ready: ACTIVE, error: CREATE_FAILED, reason: "health.issues[0].message", if: creating() }
  timeouts: { create: 20m, update: 20m, delete: 40m }
  retry:
    - { status: 400, contains: does not exist }
    - { status: 400, contains: CREATE_FAILED }
  create:
    post: clusters/{cluster_name}/addons
    send: object
    body: { resolveConflicts: "{extract(resolve_conflicts_on_create, '.+')}", clientRequestToken: "{uuid()}" }
    select: addon
  read:
    - { get: "{object}", select: addon }
    - hook: addon::attach_associations
  update:
    - { use: tags, with: { owner: "{arn}" } }
    - fields: [addon_version, configuration_values, pod_identity_association, service_account_role_arn]
      post: "{object}/update"
      send: changed
      body:
        # An update without the role takes it away.
        serviceAccountRoleArn: "{service_account_role_arn}"
        resolveConflicts: "{extract(resolve_conflicts_on_update, '.+')}"
        clientRequestToken: "{uuid()}"
      wait: addon_update
  delete:
    - { delete: "{object}", query: { preserve: { if: preserve, value: true } } }
    - use: await_deletion

include: [in_cluster, tagged]
fields:
  addon_name: { type: string, required: true, immutable: true, min_length: 1, description: "Which add-on it is, such as `vpc-cni`." }
  addon_version:
    type: string
    description: Its version, such as `v1.19.0-eksbuild.1`. It starts as the default for the cluster.
    computed: true
    pattern: '^v(0|[1-9]\d*)\.(0|[1-9]\d*)\.(0|[1-9]\d*)(-[0-9A-Za-z.-]+)?(\+[0-9A-Za-z.-]+)?$'
  configuration_values: { type: string, computed: true, description: Its settings in JSON or YAML. }
  namespace_config:
    description: Where it runs.
    computed: true
    immutable: true
    fields:
      namespace: { type: string, computed: true, pattern: "^[a-z0-9]([a-z0-9-]{0,61}[a-z0-9])?$", description: A Kubernetes namespace. }
  service_account_role_arn:
    type: string
    description: A role that its service account assumes through the cluster's issuer.
    pattern: '^arn:aws[a-z-]*:[^:]+:[^:]*:[^:]*:.+$'
  pod_identity_association:
    type: set
    description: Roles that its service accounts get through Pod Identity.
    api: { send: podIdentityAssociations, read: associations }
    zero: omitted
    fields:
      service_account: { type: string, required: true, description: The service account's name. }
      role_arn: { type: string, required: true, pattern: '^arn:aws[a-z-]*:[^:]+:[^:]*:[^:]*:.+$', description: Its role. }

  # Once such an option has been removed, hashicorp/aws stores its zero value where it had null.
  resolve_conflicts_on_create:
    description: Whether to overwrite a copy that is in the cluster already.
    values: [NONE, OVERWRITE]
    in: local
    zero: omitted
    default_from: { if: set(old.resolve_conflicts_on_create), value: "" }
  resolve_conflicts_on_update:
    description: What an update does with values that were changed inside the cluster.
    values: [NONE, OVERWRITE, PRESERVE]
    in: local
    zero: omitted
    default_from: { if: set(old.resolve_conflicts_on_update), value: "" }
  preserve:
    type: bool
    description: Leaves the software running when the add-on is deleted.
    in: local
    zero: omitted
    default_from: { if: set(old.preserve), value: false }

  arn: { type: string, api: addonArn, output: true, description: Its ARN. }
  created_at: { type: string, output: true, read_as: "{timestamp(created_at)}", description: When it was made. }
  modified_at: { type: string, output: true, volatile: true, read_as: "{timestamp(modified_at)}", description: When it last changed. }
