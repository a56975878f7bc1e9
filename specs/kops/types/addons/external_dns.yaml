description: What publishes the cluster's DNS records.
fields:
  provider: { type: string, description: "`dns-controller`, `external-dns` or `none`." }
  watch_ingress: { type: bool, zero: exact, description: Publishes records for ingresses too. }
  watch_namespace: { type: string, description: The only namespace to watch. }
hooks: { expand: manifest::expand_external_dns, flatten: manifest::flatten_external_dns }

editions:
  v1_36:
    fields:
      priority_class_name: { type: string, zero: exact, description: The priority class of dns-controller's pod. }
