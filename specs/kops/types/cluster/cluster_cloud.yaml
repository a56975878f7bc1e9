description: The cloud that a cluster runs on.
under: spec
defaults:
  bool: { zero: exact }
fields:
  cloud_provider:
    description: The cloud, given as exactly one block.
    required: true
    api: .
    rules: { exactly_one_of: [aws, gce, do, hetzner, azure, openstack] }
    fields:
      aws: { api: ., tag: { cloudProvider: aws }, fields: {}, description: Amazon Web Services. }
      gce: { api: ., tag: { cloudProvider: gce }, fields: {}, description: Google Compute Engine. }
      do: { api: ., tag: { cloudProvider: digitalocean }, fields: {}, description: DigitalOcean. }
      hetzner: { api: ., tag: { cloudProvider: hetzner }, fields: {}, description: Hetzner Cloud. }
      azure:
        description: Microsoft Azure.
        api: cloudConfig.azure
        tag: { cloudProvider: azure }
        fields:
          subscription_id: { type: string, description: The subscription that pays for the cluster. }
          tenant_id: { type: string, zero: always, description: The directory that the subscription is in. }
          resource_group_name: { type: string, description: An existing resource group to use. }
          route_table_name: { type: string, description: An existing route table to use. }
          admin_user: { type: string, description: The administrator's login on each machine. }
      openstack: { type: openstack, api: cloudConfig.openstack, tag: { cloudProvider: openstack } }

  cloud_config:
    description: Settings for Kubernetes's own use of the cloud.
    unset_equals: {}
    fields:
      manage_storage_classes: { type: bool, description: Lets kOps create the default storage classes. }
      node_ip_families: { type: list<string>, api: nodeIPFamilies, description: "The address families that nodes report, in order." }
      disable_security_group_ingress: { type: bool, description: "On AWS, adds no ingress rule for each load balancer." }
      elb_security_group: { type: string, zero: exact, description: "On AWS, one security group for all load balancers." }
      multizone: { type: bool, description: "On GCE, lets the cluster span zones." }
      node_instance_prefix: { type: string, zero: exact, description: "On GCE, how the names of nodes start." }
      node_tags: { type: string, zero: exact, description: "On GCE, the network tags of nodes." }
      gce_service_account: { type: string, description: "On GCE, the service account that machines run as." }
      spotinst_product: { type: string, zero: exact, description: "The Spotinst product, such as `Linux/UNIX`." }
      spotinst_orientation: { type: string, zero: exact, description: "What Spotinst favours, such as cost or availability." }
      aws_ebs_csi_driver:
        description: The driver for EBS volumes.
        api: awsEBSCSIDriver
        fields:
          enabled: { type: bool, description: Uses it. }
          managed: { type: bool, description: Lets kOps install it. }
          version: { type: string, zero: exact, description: Its release. }
          volume_attach_limit: { type: int, zero: exact, description: The most volumes on one node. }
          pod_annotations: { type: map<string>, description: Annotations for its pods. }
      gcp_pd_csi_driver:
        description: The driver for persistent disks.
        api: gcpPDCSIDriver
        fields:
          enabled: { type: bool, description: Uses it. }

editions:
  v1_36:
    fields:
      cloud_provider:
        rules: { exactly_one_of: { add: [scaleway, linode] } }
        fields:
          scaleway: { api: ., tag: { cloudProvider: scaleway }, fields: {}, description: Scaleway. }
          linode: { api: ., tag: { cloudProvider: linode }, fields: {}, description: Linode. }
          azure:
            fields:
              storage_account_id:
                type: string
                description: The storage account that holds the state store. kOps looks it up unless told.
                computed: true
                api: storageAccountID
          aws:
            fields:
              node_termination_handler: node_termination_handler
              load_balancer_controller: { type: load_balancer_controller, api: awsLoadBalancerController }
              pod_identity_webhook: pod_identity_webhook
              warm_pool: { type: warm_pool, description: The warm pool of each group that has none of its own. }
              nlb_security_group_mode:
                type: string
                description: With `Managed`, Kubernetes gives its Network Load Balancers security groups.
                api: cloudConfig.nlbSecurityGroupMode
                zero: exact
              binaries_location: &unstored
                type: string
                description: Has no effect.
                in: local
                deprecated: A kOps manifest has no place for `binaries_location`, so it has no effect. Remove it.
          gce:
            fields:
              project: { type: string, description: The Google Cloud project. }
              use_startup_script:
                type: bool
                description: Starts machines with a start-up script in place of user data.
                api: cloudConfig.gceUseStartupScript
              binaries_location: *unstored

      cloud_config:
        zero: sent
        fields:
          manage_storage_classes: { type: nullable_bool, unwrap: value }
          node_ip_families: { at: cloud_provider.aws.node_ip_families }
          disable_security_group_ingress: { at: cloud_provider.aws.disable_security_group_ingress }
          elb_security_group: { at: cloud_provider.aws.elb_security_group }
          spotinst_product: { at: cloud_provider.aws.spotinst_product }
          spotinst_orientation: { at: cloud_provider.aws.spotinst_orientation }
          aws_ebs_csi_driver:
            at: cloud_provider.aws.ebs_csi_driver
            fields:
              host_network: { type: bool, zero: omitted, description: Runs its pods in the machines' network. }
              kube_api_qps: { type: quantity, api: kubeAPIQPS, description: The most calls per second to the API server. }
              kube_api_burst: { type: int, api: kubeAPIBurst, zero: exact, description: How far a burst may exceed that. }
          multizone: { at: cloud_provider.gce.multizone }
          node_instance_prefix: { at: cloud_provider.gce.node_instance_prefix }
          node_tags: { at: cloud_provider.gce.node_tags }
          gce_service_account: { at: cloud_provider.gce.service_account }
          gcp_pd_csi_driver:
            at: cloud_provider.gce.pd_csi_driver
            fields:
              version: { type: string, zero: exact, description: Its release. }
              default_storage_class_name: { type: string, zero: exact, description: The name of the storage class that kOps makes for it. }
