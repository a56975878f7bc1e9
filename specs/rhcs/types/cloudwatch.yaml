description: A CloudWatch log group to send logs to.
fields:
  log_group_name: { type: string, required: true, min_length: 1, description: The group's name. }
  log_distribution_role_arn: { type: string, required: true, min_length: 1, description: The role that may write to it. }
