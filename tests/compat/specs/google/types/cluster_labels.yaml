description: A cluster's Google Cloud labels, which the user, the provider and other systems share.
fields:
  resource_labels:
    type: map<string>
    description: Labels for the cluster. Those that others add are left alone.
    api: { read: resourceLabels }
    own_entries: true
  terraform_labels:
    type: map<string>
    description: The labels that Terraform manages, which include the provider's `default_labels`.
    api: { read: resourceLabels }
    merges:
      - "{provider.default_labels}"
      - if: >-
          provider.add_terraform_attribution_label and (creating() or 'goog-terraform-provisioned' in old.effective_labels
          or provider.terraform_attribution_label_addition_strategy == 'PROACTIVE')
        value: { goog-terraform-provisioned: "true" }
      - "{resource_labels}"
  effective_labels:
    type: map<string>
    description: Every label on the cluster, whoever put it there.
    api: resourceLabels
    combines: terraform_labels
    if_removed: {}
  label_fingerprint:
    type: string
    description: A checksum of those labels.
    output: true
    changes_if: changed(effective_labels)
