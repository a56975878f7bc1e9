description: What root and data volumes both have.
fields:
  volumetype: { type: string, required: true, immutable: true, equivalent: case, description: "The kind of disk, such as `SSD`." }
  kms_id:
    type: string
    description: The KMS key that encrypts it.
    immutable: true
    env: OS_KMS_ID
    api: metadata.__system__cmkid
    also_send: { metadata.__system__encrypted: "1" }
  extend_params: { type: map<string>, immutable: true, api: extendParam, description: Further options for the disk service. }
  extend_param: { type: string, in: local, deprecated: It is never sent. Use `extend_params`., description: Has no effect. }
