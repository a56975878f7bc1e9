description: How clients reach the API server.
fields:
  dns: { fields: {}, description: Points the API's name straight at the control plane's machines. }

  load_balancer:
    description: Puts a load balancer in front of the control plane.
    fields:
      type: { type: string, description: "`Public` or `Internal`." }
      class: { type: string, unset_equals: Classic, description: "`Classic` or `Network`, on AWS." }
      use_for_internal_api: { type: bool, description: Sends the cluster's own traffic through it too. }
      cross_zone_load_balancing: { type: bool, zero: exact, description: Spreads connections over all zones. }
      idle_timeout_seconds: { type: int, zero: exact, description: How long it keeps a silent connection. }
      ssl_certificate: { type: string, description: The ARN of a certificate for it to serve. }
      ssl_policy: { type: string, zero: exact, description: The TLS policy that goes with that certificate. }
      security_group_override: { type: string, zero: exact, description: A security group to use in place of the one that kOps makes. }
      additional_security_groups: { type: list<string>, description: Security groups to attach as well. }
      subnets:
        type: list
        description: The subnets that it is placed in.
        fields:
          name: { type: string, description: One of the cluster's subnets. }
          allocation_id: { type: string, zero: exact, description: The Elastic IP allocation to use there. }
          private_ipv4_address: { type: string, api: privateIPv4Address, zero: exact, description: The private address to use there. }
      access_log:
        description: Logs its connections to S3.
        fields:
          bucket: { type: string, zero: exact, description: The bucket. }
          bucket_prefix: { type: string, zero: exact, description: The folder in the bucket. }
          interval: { type: int, description: The minutes between log files. }

editions:
  v1_36:
    # The block also holds the API's names and networks, which the manifest has beside `api`.
    under: api
