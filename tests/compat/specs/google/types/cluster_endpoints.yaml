description: The parts of a cluster that say how its control plane is reached. Three blocks feed one message of the API.
fields:
  endpoint:
    type: string
    description: The address of the API server.
    output: true
    changes_if: changed(private_cluster_config.enable_private_endpoint, control_plane_endpoints_config.ip_endpoints_config)

  control_plane_endpoints_config:
    description: The kinds of endpoint that the control plane has.
    computed: true
    fields:
      dns_endpoint_config:
        description: The endpoint that has a DNS name and is guarded by IAM.
        computed: true
        fields:
          endpoint: { type: string, computed: true, description: "Its name, which GKE chooses." }
          allow_external_traffic: { type: bool, description: Lets users reach it. }
          enable_k8s_tokens_via_dns: { type: bool, api: enableK8sTokensViaDns, description: Accepts service account tokens there. }
          enable_k8s_certs_via_dns: { type: bool, api: enableK8sCertsViaDns, description: Accepts client certificates there. }
      ip_endpoints_config:
        description: The endpoints that have IP addresses.
        computed: true
        fields:
          enabled: { type: bool, if_unset: false, description: Turns them on. }

  master_authorized_networks_config:
    description: Lets only these networks reach the IP endpoints.
    computed: true
    api: controlPlaneEndpointsConfig.ipEndpointsConfig.authorizedNetworksConfig
    presence: enabled
    fields:
      cidr_blocks:
        type: set
        description: A network that is let in.
        fields:
          cidr_block: { type: string, required: true, format: cidr, description: Its addresses. }
          display_name: { type: string, description: A name for people. }
      gcp_public_cidrs_access_enabled: { type: bool, computed: true, description: Also lets in Google Cloud's public addresses. }
      private_endpoint_enforcement_enabled: { type: bool, computed: true, description: Applies the list to the private endpoint too. }

  private_cluster_config:
    description: Keeps the nodes, and optionally the control plane, off the internet.
    computed: true
    api: .
    fields:
      enable_private_nodes:
        type: bool
        description: Gives nodes no public addresses, unless their pool says otherwise.
        api: networkConfig.defaultEnablePrivateNodes
      enable_private_endpoint:
        type: bool
        description: Closes the control plane's public endpoint.
        api: controlPlaneEndpointsConfig.ipEndpointsConfig.enablePublicEndpoint
        send_as: negated
        if_missing: true
      master_global_access_config:
        description: Access to the private endpoint from other regions.
        computed: true
        api: .
        fields:
          enabled:
            type: bool
            description: Turns it on.
            required: true
            api: controlPlaneEndpointsConfig.ipEndpointsConfig.globalAccess
      master_ipv4_cidr_block:
        type: string
        description: A `/28` for the control plane's private addresses.
        computed: true
        immutable: true
        format: cidr
        api: privateClusterConfig.masterIpv4CidrBlock
      private_endpoint_subnetwork:
        type: string
        description: The subnetwork that has the private endpoint. With `master_ipv4_cidr_block`, GKE makes one.
        immutable: true
        api: controlPlaneEndpointsConfig.ipEndpointsConfig.privateEndpointSubnetwork
        equivalent: link
        keep_if: set(master_ipv4_cidr_block) and not set(private_endpoint_subnetwork)
      private_endpoint:
        type: string
        description: The control plane's private address.
        output: true
        api: controlPlaneEndpointsConfig.ipEndpointsConfig.privateEndpoint
        changes_if: changed(root.control_plane_endpoints_config.ip_endpoints_config)
      public_endpoint:
        type: string
        description: Its public address.
        output: true
        api: controlPlaneEndpointsConfig.ipEndpointsConfig.publicEndpoint
        changes_if: changed(enable_private_endpoint, root.control_plane_endpoints_config.ip_endpoints_config)
      peering_name:
        type: string
        description: The peering between your VPC and the control plane's.
        output: true
        api: privateClusterConfig.peeringName
    rules:
      - at_least_one_of:
          - enable_private_nodes
          - enable_private_endpoint
          - master_global_access_config
          - master_ipv4_cidr_block
          - private_endpoint_subnetwork
