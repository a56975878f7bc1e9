description: What each node is like.
include: [node_machine, node_disks, node_security, logging_variant]
fields:
  image_type:
    type: string
    description: The operating system, such as `COS_CONTAINERD`.
    computed: true
    equivalent: case
    send_as: upper_case
    normalized: true
    normalized_if: matches(image_type, '[a-z]')
  gcfs_config: { type: switch, computed: true, description: "Image streaming, which starts a container before its image is all there." }
  containerd_config: { type: node_containerd, computed: true }
  kubelet_config: { type: node_kubelet, computed: true }
  linux_node_config: { type: node_linux, computed: true }
  windows_node_config:
    description: Settings for Windows nodes.
    computed: true
    fields:
      osversion:
        description: The release of Windows Server.
        values: [OS_VERSION_UNSPECIFIED, OS_VERSION_LTSC2019, OS_VERSION_LTSC2022]
        default: OS_VERSION_UNSPECIFIED
        unset_equals: OS_VERSION_UNSPECIFIED
        api: osVersion

  labels:
    type: map<string>
    description: Kubernetes labels for each node.
    computed: true
    server_entries: sandbox.gke.io/*
    if_removed: {}
    normalized: true
    normalized_if: not set(old.machine_type) and set(sandbox_config)
  resource_labels:
    type: map<string>
    description: Google Cloud labels for each node's VM. GKE adds some that start with `goog-gke`.
    server_entries: goog-gke*
    if_removed: {}
    normalized: true
    normalized_if: not set(old.machine_type)
  resource_manager_tags:
    type: map<string>
    description: Resource Manager tags for each VM, as `tagKeys/ID` to `tagValues/ID`.
    api: resourceManagerTags.tags
  tags: { type: list<string>, description: "Network tags, which firewall rules select VMs by." }
  metadata:
    type: map<string>
    description: Compute Engine metadata for each VM.
    computed: true
    immutable: true
    server_entries: disable-legacy-endpoints
    normalized: true
    normalized_if: not ('disable-legacy-endpoints' in metadata)

  taint:
    type: list
    description: A Kubernetes taint for each node. Those that others add are left out.
    api: taints
    key: key
    own_entries: true
    server_entries: [nvidia.com/gpu, google.com/tpu, kubernetes.io/arch, node.kubernetes.io/os, cloud.google.com/*, "*.gke.io/*"]
    fields:
      key: { type: string, required: true, description: The taint's key. }
      value: { type: string, required: true, description: Its value. }
      effect:
        description: What happens to pods that do not tolerate it.
        values: [NO_SCHEDULE, PREFER_NO_SCHEDULE, NO_EXECUTE]
        required: true
  effective_taints:
    type: list
    description: Every taint on the nodes, whoever put it there.
    output: true
    api: taints
    changes_if: changed(taint)
    fields:
      key: { type: string, description: The taint's key. }
      value: { type: string, description: Its value. }
      effect: { type: string, description: What happens to pods that do not tolerate it. }
