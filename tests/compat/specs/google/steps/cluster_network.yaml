description: Updates how a cluster is reached, and its network.
steps:
  - fields:
      - control_plane_endpoints_config
      - master_authorized_networks_config
      - private_cluster_config.enable_private_endpoint
      - private_cluster_config.master_global_access_config
    put: "{id}"
    body: { update.desiredControlPlaneEndpointsConfig: "{api.controlPlaneEndpointsConfig}" }
  - fields: private_cluster_config.enable_private_nodes
    put: "{id}"
    body: { update.desiredDefaultEnablePrivateNodes: "{private_cluster_config.enable_private_nodes}" }
  - fields: ip_allocation_policy.stack_type
    put: "{id}"
    body: { update.desiredStackType: "{ip_allocation_policy.stack_type}" }
  - { fields: dns_config, put: "{id}", body: { update.desiredDnsConfig: "{dns_config}" } }
  - fields: enable_intranode_visibility
    put: "{id}"
    body: { update.desiredIntraNodeVisibilityConfig.enabled: "{enable_intranode_visibility}" }
  - fields: private_ipv6_google_access
    put: "{id}"
    body: { update.desiredPrivateIpv6GoogleAccess: "{private_ipv6_google_access}" }
  - fields: enable_l4_ilb_subsetting
    put: "{id}"
    body: { update.desiredL4ilbSubsettingConfig.enabled: "{enable_l4_ilb_subsetting}" }
  - fields: disable_l4_lb_firewall_reconciliation
    put: "{id}"
    body: { update.desiredDisableL4LbFirewallReconciliation: "{disable_l4_lb_firewall_reconciliation}" }
  - fields: in_transit_encryption_config
    put: "{id}"
    body: { update.desiredInTransitEncryptionConfig: "{in_transit_encryption_config}" }
  - { fields: enable_multi_networking, put: "{id}", body: { update.desiredEnableMultiNetworking: "{enable_multi_networking}" } }
  - fields: enable_fqdn_network_policy
    put: "{id}"
    body: { update.desiredEnableFqdnNetworkPolicy: "{enable_fqdn_network_policy}" }
  - fields: enable_cilium_clusterwide_network_policy
    put: "{id}"
    body: { update.desiredEnableCiliumClusterwideNetworkPolicy: "{enable_cilium_clusterwide_network_policy}" }
  - { fields: default_snat_status, put: "{id}", body: { update.desiredDefaultSnatStatus: "{default_snat_status}" } }
  - fields: service_external_ips_config
    put: "{id}"
    body: { update.desiredServiceExternalIpsConfig: "{service_external_ips_config}" }
  - { fields: gateway_api_config, put: "{id}", body: { update.desiredGatewayApiConfig: "{gateway_api_config}" } }
  - fields: network_performance_config
    put: "{id}"
    body: { update.desiredNetworkPerformanceConfig: "{network_performance_config}" }
  - fields: ip_allocation_policy.additional_pod_ranges_config
    put: "{id}"
    body:
      update:
        additionalPodRangesConfig.podRangeNames: "{added(ip_allocation_policy.additional_pod_ranges_config.pod_range_names)}"
        removedAdditionalPodRangesConfig.podRangeNames: "{removed(ip_allocation_policy.additional_pod_ranges_config.pod_range_names)}"
  - fields: ip_allocation_policy.additional_ip_ranges_config
    put: "{id}"
    body: { update.desiredAdditionalIpRangesConfig.additionalIpRangesConfigs: "{ip_allocation_policy.additional_ip_ranges_config}" }
  - fields: ip_allocation_policy.auto_ipam_config
    put: "{id}"
    body: { update.desiredAutoIpamConfig: "{ip_allocation_policy.auto_ipam_config}" }
  - fields: ip_allocation_policy.network_tier_config
    put: "{id}"
    body: { update.desiredNetworkTierConfig: "{ip_allocation_policy.network_tier_config}" }
