description: The cluster's own DNS service.
include: requests
fields:
  provider: { type: string, description: "`CoreDNS` or `KubeDNS`." }
  domain: { type: string, description: The domain that it serves. }
  server_ip: { type: string, api: serverIP, description: Its service address. }
  upstream_nameservers: { type: list<string>, description: The name servers for all other names. }
  stub_domains:
    type: list<keyed_strings>
    description: Name servers for certain domains, with the domain as the key.
    keyed_by: key
    unwrap: value
  external_core_file: { type: string, description: "A whole Corefile, in place of the one that kOps writes." }
  core_dns_image: { type: string, api: coreDNSImage, description: A replacement for the CoreDNS image. }
  cpa_image: { type: string, description: A replacement for the image of its autoscaler. }
  cache_max_size: { type: int, description: The most answers that dnsmasq keeps. }
  cache_max_concurrent: { type: int, description: The most queries that dnsmasq forwards at once. }
  memory_limit: { type: quantity, description: The most memory that it may use. }

  node_local_dns:
    description: A cache on every node.
    api: nodeLocalDNS
    include: requests
    fields:
      enabled: { type: bool, zero: exact, description: Installs it. }
      image: { type: string, zero: exact, description: A replacement for its image. }
      local_ip: { type: string, api: localIP, description: The link-local address that it listens on. }
      forward_to_kube_dns:
        type: bool
        description: Sends outside names through the cluster's DNS too.
        api: forwardToKubeDNS
        zero: exact
      pod_annotations: { type: map<string>, description: Annotations for its pods. }

  affinity: affinity

  tolerations:
    type: list
    description: The taints that its pods put up with.
    fields:
      key: { type: string, description: The taint's key. Unset means any. }
      operator: { type: string, description: "`Equal` or `Exists`." }
      value: { type: string, description: The value for `Equal`. }
      effect: { type: string, description: The taint's effect. Unset means any. }
      toleration_seconds: { type: int, zero: exact, description: How long a pod stays once the taint appears. }

editions:
  v1_36:
    fields:
      pod_annotations: { type: map<string>, description: Annotations for its pods. }
      node_local_dns:
        fields:
          external_core_file: { type: string, description: "A whole Corefile, in place of the one that kOps writes." }
          additional_config: { type: string, description: Lines to add to the one that kOps writes. }
