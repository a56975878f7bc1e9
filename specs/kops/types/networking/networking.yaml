description: The pod network, given as one block.
fields:
  calico: calico
  canal: canal
  cilium: cilium
  weave: weave

  amazon_vpc:
    description: Gives pods addresses of the VPC, with Amazon's plugin.
    api: amazonvpc
    fields:
      image: { type: string, api: imageName, description: A replacement for its image. }
      init_image: { type: string, api: initImageName, description: A replacement for its init container's image. }
      env: { type: list<env_var>, description: Its environment variables. }

  flannel:
    description: The Flannel overlay.
    fields:
      backend: { type: string, unset_equals: udp, description: "`vxlan` or `udp`." }
      iptables_resync_seconds: { type: int, zero: exact, description: How often it rewrites its iptables rules. }

  cni:
    description: A CNI plugin that you install yourself.
    fields:
      uses_secondary_ip: { type: bool, api: usesSecondaryIP, description: Says that the plugin adds addresses to the machine. }

  kubenet: { fields: {}, description: "Kubernetes's basic plugin, with cloud routes." }
  external: { fields: {}, description: "Kubenet, with routes that you manage." }
  gce: { fields: {}, description: "Alias IP ranges, on GCE." }
  kopeio: { fields: {}, description: The kopeio overlay. }
  kuberouter: { fields: {}, description: The kube-router plugin. }
  classic: { fields: {}, description: "The networking of the first Kubernetes releases, which kOps has retired." }

  lyft_vpc:
    description: Lyft's VPC plugin, which kOps has retired.
    api: lyftvpc
    fields:
      subnet_tags: { type: map<string>, description: The tags of the subnets that pods use. }

  romana:
    description: Romana, which kOps has retired.
    fields:
      daemon_service_ip: { type: string, api: daemonServiceIP, description: The service address of its daemon. }
      etcd_service_ip: { type: string, api: etcdServiceIP, description: The service address of its etcd. }

editions:
  v1_36:
    # The block also holds the cluster's addresses, which the manifest has beside `networking`.
    under: networking
    fields:
      kindnet: kindnet
      gce: { at: gcp }
      kuberouter: { at: kube_router }
      amazon_vpc:
        fields:
          network_policy_agent_image: { type: string, description: A replacement for the image that enforces network policies. }
