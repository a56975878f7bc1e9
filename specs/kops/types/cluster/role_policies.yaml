description: The IAM policies of one role.
editions: v1_36
fields:
  key:
    type: string
    description: "`control-plane`, which may be written `master`, or `node` or `bastion`."
    required: true
    aliases: { master: control-plane }
    translate: { control-plane: master }
  value: { type: list<string>, required: true, zero: always, description: The policies' ARNs. }
