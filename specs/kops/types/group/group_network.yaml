description: Where an instance group's machines are, and what they may reach.
under: spec
defaults:
  string: { zero: exact }
fields:
  subnets: { type: list<string>, description: The names of the cluster's subnets that it runs in. }
  zones: { type: list<string>, description: "Its zones, on clouds whose subnets span several." }
  associate_public_ip: { type: bool, zero: exact, description: Gives machines in public subnets a public address. }
  security_group_override: { type: string, description: A security group to use in place of the one that kOps makes. }
  additional_security_groups: { type: list<string>, description: Security groups to attach as well. }

  external_load_balancers:
    type: list
    description: Load balancers of your own that the machines join.
    fields:
      load_balancer_name: { type: string, description: The name of a Classic one. }
      target_group_arn: { type: string, description: The ARN of a target group. }

  iam:
    description: An identity to use in place of the one that kOps makes.
    fields:
      profile: { type: string, description: The ARN of the instance profile. }

  instance_metadata:
    description: Access to the EC2 metadata service.
    fields:
      http_tokens: { type: string, description: "`required` allows IMDSv2 only; `optional` allows both versions." }
      http_put_response_hop_limit: { type: int, zero: exact, description: How many hops a token may travel. }
