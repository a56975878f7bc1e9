description: What classic and HCP clusters have in common.

constants: { kind: Cluster, product.id: rosa, cloud_provider.id: aws, ccs.enabled: true }

fields:
  id: { type: string, output: true, description: The id that OCM gave it. }
  name: { <<: &required { type: string, required: true, immutable: refuse }, max_length: 54, description: The cluster's name. }
  cloud_region: { <<: *required, api: region.id, description: "The AWS region, such as `us-east-1`." }
  aws_account_id:
    <<: *required
    description: The AWS account to run in.
    pattern: ^\d{12}$
    api: aws.account_id
    returned: sometimes
  domain_prefix:
    <<: &chosen { type: string, computed: true, immutable: refuse }
    description: The first label of the cluster's domain. Left unset, OCM makes one up.
    max_length: 15
  base_dns_domain: { <<: *chosen, api: dns.base_domain, zero: omitted, description: "The rest of that domain, if you have reserved one." }
  properties:
    type: map<string>
    description: Notes that OCM keeps with the cluster. They must include `rosa_creator_arn`, the ARN of whoever creates it.
    computed: true
    # Upstream stamps the cluster with these.
    server_entries: [rosa_tf_version, rosa_tf_commit]
  tags:
    <<: &unread { immutable: refuse, returned: false }
    type: map<string>
    description: Tags for the cluster's AWS resources.
    api: aws.tags

  version:
    type: string
    description: The OpenShift version, such as `4.17.12`. Raising it schedules an upgrade, which is not waited for.
    in: path
  upgrade_acknowledgements_for:
    type: string
    description: The minor version, such as `4.18`, whose version gates you have read and accept.
    in: path
  channel:
    type: string
    description: The channel that upgrades come from, such as `stable-4.17`.
    computed: true
    pattern: ^(stable|fast|candidate|eus)-\d+\.\d+$
    conflicts_with: channel_group
    changes_if: changed(channel_group)
  channel_group:
    type: string
    description: The kind of channel, such as `stable` or `fast`, in place of `channel`.
    computed: true
    api: version.channel_group
    changes_if: changed(channel)

  replicas: { <<: *unread, type: int, min: 2, api: nodes.compute, description: How many nodes the first pools start with. }
  autoscaling_enabled:
    <<: *unread
    type: bool
    description: Starts those pools with autoscaling, in place of `replicas`.
    api: nodes.autoscale_compute
    send_as: presence
    also_send: { nodes.autoscale_compute.min_replicas: 2, nodes.autoscale_compute.max_replicas: 2 }
  min_replicas: { <<: *unread, type: int, min: 0, api: nodes.autoscale_compute.min_replicas, description: Their fewest nodes. Unset means 2. }
  max_replicas: { <<: *unread, type: int, api: nodes.autoscale_compute.max_replicas, description: Their most nodes. Unset means 2. }
  compute_machine_type: { <<: *unread, type: string, api: nodes.compute_machine_type.id, description: "Their machine type, such as `m5.xlarge`." }
  worker_disk_size: { <<: *unread, type: int, api: nodes.compute_root_volume.aws.size, description: The GiB of each of their root volumes. }
  aws_additional_compute_security_group_ids:
    <<: *unread
    type: list<string>
    description: More security groups for their nodes.
    api: aws.additional_compute_security_group_ids

  machine_cidr: { <<: *chosen, api: network.machine_cidr, description: The range that nodes get addresses from. }
  service_cidr: { <<: *chosen, api: network.service_cidr, description: The range for services. }
  pod_cidr: { <<: *chosen, api: network.pod_cidr, description: The range for pods. }
  host_prefix: { <<: *chosen, type: int, api: network.host_prefix, description: The prefix length of each node's share of `pod_cidr`. }
  proxy: { type: proxy, api: ., zero: omitted }

  fips: { type: bool, immutable: refuse, zero: omitted, description: Uses only cryptography that FIPS has validated. }
  etcd_encryption: { <<: *chosen, type: bool, if_missing: false, description: "Encrypts the values in etcd, besides its volumes." }
  kms_key_arn: { type: string, immutable: refuse, api: aws.kms_key_arn, returned: sometimes, description: The KMS key that encrypts the nodes' volumes. }
  ec2_metadata_http_tokens:
    <<: *chosen
    description: With `required`, the nodes answer only to version 2 of the EC2 metadata service.
    values: [optional, required]
    api: aws.ec2_metadata_http_tokens
    if_unset: optional
    if_missing: optional

  create_admin_user: { type: bool, immutable: refuse, in: path, description: "Makes an administrator, whose login is then in `admin_credentials`." }
  admin_credentials:
    <<: *unread
    description: The login of an administrator to make with the cluster.
    computed: true
    api: htpasswd.users.items[0]
    include: login_rules
    fields:
      username: { type: string, computed: true, description: "Left unset, it is `cluster-admin`." }
      password: { type: string, computed: true, sensitive: true, description: "Left unset, it is made up." }

  wait_for_create_complete: { type: bool, in: local, description: Waits until the new cluster is ready. }
  disable_waiting_in_destroy: { type: bool, in: local, description: "Ends a destroy at once, without waiting for the cluster to go." }
  destroy_timeout: { type: int, in: local, description: The most minutes to wait for it to go. Unset means 60. }

  external_id: { <<: &shown { type: string, output: true, if_missing: "" }, description: The id that OpenShift gave it. }
  state: { <<: *shown, description: "Where it is in its life, such as `installing` or `ready`." }
  api_url: { <<: *shown, api: api.url, description: The Kubernetes API's URL. }
  console_url: { <<: *shown, api: console.url, description: The web console's URL. }
  domain: { type: string, value: "{domain_prefix}.{base_dns_domain}", description: The cluster's DNS domain. }
  current_version: { type: string, output: true, api: version.raw_id, description: The version that is running. }
  ocm_properties:
    type: map<string>
    description: All of its properties.
    output: true
    api: properties
    changes_if: changed(properties)

rules:
  - if: autoscaling_enabled and set(replicas)
    error: "`autoscaling_enabled` leaves no room for `replicas`."
  - if: not autoscaling_enabled and set(min_replicas ?? max_replicas)
    error: "`min_replicas` and `max_replicas` need `autoscaling_enabled = true`."
  - if: "'rosa_tf_version' in properties or 'rosa_tf_commit' in properties"
    error: The properties `rosa_tf_version` and `rosa_tf_commit` are reserved.
  - if: creating() and configured(properties) and not matches(properties.rosa_creator_arn, '^arn:aws[-a-z]*:(iam|sts)::')
    error: "`properties` needs `rosa_creator_arn`, such as `data.aws_caller_identity.current.arn`."
  - if: creating() and matches(version, '^openshift-v')
    error: Write `version` without `openshift-v`.
  - if: set(destroy_timeout) and destroy_timeout < 1
    warning: "`destroy_timeout` is not positive, so a destroy waits for up to six hours."
