description: Runs nodes as Confidential VMs, whose memory is encrypted.
fields:
  enabled: { type: bool, required: true, description: Turns it on. }
  confidential_instance_type:
    description: The CPU feature that does it. Unset means `SEV`.
    values: [SEV, SEV_SNP, TDX]
    immutable: true
    unset_equals: SEV
