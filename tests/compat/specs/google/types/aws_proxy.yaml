description: The proxy for outbound HTTP and HTTPS, whose settings are kept in AWS Secrets Manager.
fields:
  secret_arn: { type: string, required: true, description: The secret's ARN. }
  secret_version: { type: string, required: true, description: The version of the secret to use. }
