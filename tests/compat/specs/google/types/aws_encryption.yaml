description: Encryption with a key in AWS KMS.
fields:
  kms_key_arn: { type: string, required: true, description: The key's ARN. }
