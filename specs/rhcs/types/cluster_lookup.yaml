description: Where the data sources of both kinds of ROSA cluster differ from their resources.
fields:
  domain_prefix: { type: string, computed: true, description: The first label of the cluster's domain. }
  kms_key_arn: { type: string, api: aws.kms_key_arn, description: The KMS key that encrypts the nodes' volumes. }
  aws_account_id:
    type: string
    description: The AWS account that it runs in. Where OCM withholds that, it is the account of its creator.
    api: aws.account_id
    value: "{aws_account_id ?? extract(properties.rosa_creator_arn, '::([0-9]+):')}"
