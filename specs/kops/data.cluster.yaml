data_source: cluster
description: A cluster's manifest in the state store, with its SSH key and secrets.
from: cluster
id: "-"
version: 4
omit: [revision, timeouts]

# These two are blocks in the provider that this one stands in for, and so they are here.
fields:
  external_policies:
    type: list<keyed_strings>
    description: The ARNs of IAM policies that are attached, with the role as the key.
    computed: true
    api: spec.externalPolicies
    keyed_by: key
    unwrap: value
  tag_subnets:
    description: Whether kOps tags the subnets.
    computed: true
    api: spec.DisableSubnetTags
    unwrap: value
    fields:
      value: { type: bool, output: true, zero: exact, send_as: negated, description: The flag. }

rules:
  - if: configured(external_policies) or configured(tag_subnets)
    error: external_policies and tag_subnets are read from the manifest, and cannot be set here.

editions:
  v1_36:
    version: 6
    fields:
      external_policies: { type: list<role_policies> }
      tag_subnets: null
    rules:
      - { if: configured(external_policies), error: "external_policies is read from the manifest, and cannot be set here." }
