resource: eks_pod_identity_association
description: Gives the pods of a service account the credentials of an IAM role.
id: "{association_id}"
import: ["{cluster_name},{association_id}@{region}", "{cluster_name},{association_id}"]
identity:
  region: "{region}"
  account_id:
    - { if: not (provider.skip_credentials_validation and provider.skip_requesting_account_id), value: "{session.account_id}" }
    - ""

lifecycle:
  paths: { associations: "clusters/{cluster_name}/pod-identity-associations" }
  retry: { status: 400, contains: Role provided in the request does not exist }
  create:
    post: "{associations}"
    send: object
    body: { clientRequestToken: "{uuid()}" }
    idempotent: true
    select: association
  read: { get: "{associations}/{association_id}", select: association }
  update:
    - { use: tags, with: { owner: "{association_arn}" } }
    - fields: [role_arn, target_role_arn, disable_session_tags]
      post: "{associations}/{association_id}"
      send: fields
      clear: omit
      body: { clientRequestToken: "{uuid()}" }
    - fields: target_role_arn
      if: not set(target_role_arn) and set(live.targetRoleArn)
      post: "{associations}/{association_id}"
      body: { targetRoleArn: "", clientRequestToken: "{uuid()}" }
  delete: { delete: "{associations}/{association_id}" }

# The original wrote this type with the newer framework, in which what is unset stays null.
defaults:
  string: { unset_is_zero: false }

include: [in_cluster, all_tags]
fields:
  namespace: { type: string, required: true, immutable: true, description: The service account's namespace. }
  service_account: { type: string, required: true, immutable: true, description: Its name. }
  role_arn: { type: string, required: true, pattern: '^arn:aws[a-z-]*:[^:]+:[^:]*:[^:]*:.+$', description: The role for its pods. }
  target_role_arn: { type: string, pattern: '^arn:aws[a-z-]*:[^:]+:[^:]*:[^:]*:.+$', description: "A role that the first goes on to assume, as in another account." }
  disable_session_tags: { type: bool, computed: true, default: false, description: Leaves the pod's names out of the session's tags. }
  tags:
    type: map<string>
    description: Its own tags.
    api: { read: tags }
    unset_is_zero: false
    read_as: >-
      {without(
        without(without_prefixes(tags, union(['aws:'], provider.ignore_tags.key_prefixes)), provider.ignore_tags.keys),
        without(provider.default_tags.tags, keys(root.tags)))}

  association_id: { type: string, output: true, description: The id that EKS gave it. }
  association_arn: { type: string, output: true, description: Its ARN. }
  external_id: { type: string, output: true, volatile: true, description: An id for the target role's trust policy to check. }
