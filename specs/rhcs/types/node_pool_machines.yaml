description: What OCM keeps of an HCP pool's machines under `aws_node_pool`.
under: aws_node_pool
fields:
  instance_type: { type: string, required: true, immutable: refuse, description: "Their type, such as `m5.xlarge`." }
  instance_profile: { type: string, output: true, description: Their IAM instance profile. }
  disk_size: { type: int, computed: true, immutable: refuse, min: 75, max: 16384, api: root_volume.size, description: Each root volume's GiB. }
  tags:
    type: map<string>
    description: Tags for their AWS resources, besides the cluster's.
    immutable: refuse
    by_hook: read
    returned: sometimes
    zero: omitted
  additional_security_group_ids:
    type: list<string>
    description: More security groups for them.
    immutable: refuse
    max_items: 10
    unordered: true
    # A pool that came with the cluster shows the cluster's.
    read_if: set(old.additional_security_group_ids)
  ec2_metadata_http_tokens:
    description: With `required`, they answer only to version 2 of the EC2 metadata service.
    values: [optional, required]
    computed: true
    immutable: refuse
    if_unset: optional
    if_missing: optional
  capacity_reservation_id: { type: string, immutable: refuse, api: capacity_reservation.id, zero: omitted, description: The EC2 capacity reservation to use. }
  capacity_reservation_preference:
    description: Whether they use capacity reservations.
    values: [none, open, capacity-reservations-only]
    computed: true
    immutable: refuse
    api: capacity_reservation.preference
rules:
  - if: set(capacity_reservation_id) and capacity_reservation_preference in ['none', 'open']
    error: With `capacity_reservation_id`, the preference can only be `capacity-reservations-only`.
