data_source: kubernetes_service_versions
description: The versions of Kubernetes that AKS offers in a region.

lifecycle:
  timeouts: { read: 5m }
  read: { use: list_versions }

hooks: { flatten: "versions::filter" }
fields:
  id: { type: string, computed: true, in: path, description: The region's id in the resource manager. }
  location:
    type: string
    description: The region, as `westeurope` or `West Europe`.
    required: true
    min_length: 1
    normalized: true
    read_as: "{name(root.id)}"
  version_prefix: { type: string, in: local, description: Keeps only the versions that start with this. }
  include_preview: { type: bool, default: true, in: local, description: Whether versions in preview count. }
  versions: { type: list<string>, output: true, by_hook: read, description: The versions. }
  latest_version: { type: string, output: true, by_hook: read, description: "The newest of them, or `0.0.0`." }
  default_version: { type: string, output: true, by_hook: read, description: "The one of them that a new cluster gets, or `0.0.0`." }
