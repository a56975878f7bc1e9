description: Canal, which is Flannel with Calico's policies.
include: felix
fields:
  log_severity_sys: { type: string, description: The lowest severity that goes to syslog. }
  default_endpoint_to_host_action: { type: string, description: "`ACCEPT`, `DROP` or `RETURN`, for traffic from a pod to its node." }
  flanneld_iptables_forward_rules:
    type: bool
    description: With `false`, Flannel adds no rules that accept forwarded traffic.
    api: disableFlannelForwardRules
    send_as: negated
    zero: exact
