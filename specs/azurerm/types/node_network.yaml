description: The nodes' own network settings.
hooks: { expand: "shapes::send_ip_tags", flatten: "shapes::read_ip_tags" }
fields:
  allowed_host_ports:
    type: list
    description: Ports of the nodes to open.
    zero: omitted
    fields:
      port_start: { type: int, min: 1, max: 65535, zero: omitted, description: The first port. }
      port_end: { type: int, min: 1, max: 65535, zero: omitted, description: The last port. }
      protocol: { values: [TCP, UDP], description: Their protocol. }
  application_security_group_ids:
    type: list<string>
    description: Application security groups for the nodes to join.
    api: applicationSecurityGroups
    equivalent: case
    zero: always
  node_public_ip_tags:
    type: map<string>
    description: IP tags for the nodes' public addresses, by their type.
    immutable: true
    by_hook: [send, read]
