resource: eks_access_policy_association
description: Gives an access entry the permissions of one of EKS's access policies.
id: "{cluster_name}#{+principal_arn}#{+policy_arn}"
import: ["{cluster_name}#{+principal_arn}#{+policy_arn}@{region}", "{cluster_name}#{+principal_arn}#{+policy_arn}"]
identity:
  region: "{region}"
  account_id:
    - { if: not (provider.skip_credentials_validation and provider.skip_requesting_account_id), value: "{session.account_id}" }
    - ""

lifecycle:
  paths: { policies: "clusters/{cluster_name}/access-entries/{principal_arn}/access-policies" }
  timeouts: { create: 10m, delete: 10m }
  create: { post: "{policies}", select: associatedAccessPolicy }
  read:
    get: "{policies}"
    select: associatedAccessPolicies
    where: { policyArn: "{policy_arn}" }
    pages: { next: nextToken, token: nextToken }
  delete: { delete: "{policies}/{policy_arn}" }

hooks: { flatten: access::read_times }

include: in_cluster
fields:
  principal_arn: { type: string, required: true, immutable: true, in: path, pattern: '^arn:aws[a-z-]*:[^:]+:[^:]*:[^:]*:.+$', description: The entry's user or role. }
  policy_arn: { type: string, required: true, immutable: true, pattern: '^arn:aws[a-z-]*:[^:]+:[^:]*:[^:]*:.+$', description: The access policy. }
  access_scope:
    description: Where the permissions hold.
    required: true
    immutable: true
    fields:
      type: { type: string, required: true, description: "`cluster` or `namespace`." }
      namespaces: { type: set<string>, description: "The namespaces, for the type `namespace`." }

  associated_at: { type: string, output: true, by_hook: read, description: When it was made. }
  modified_at: { type: string, output: true, by_hook: read, description: When it last changed. }
