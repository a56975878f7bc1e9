description: SSH access to the instances.
fields:
  ec2_key_pair: { type: string, required: true, description: The name of the EC2 key pair that may log in. }
