description: What each node of a pool is like.
under: spec.nodeTemplate
fields:
  flavor: { type: string, required: true, immutable: true, description: "The server size, such as `s3.large.2`." }
  availability_zone: { type: string, default: random, immutable: true, api: az, description: "The nodes' zone, or `random` for any." }
  os: { type: string, computed: true, immutable: true, description: "The operating system, such as `EulerOS 2.9`." }
  runtime:
    description: The container runtime.
    values: [docker, containerd]
    computed: true
    immutable: true
    api: runtime.name
    if_missing: docker
  subnet_id:
    type: string
    description: The network id of the nodes' subnet. Defaults to the cluster's.
    computed: true
    immutable: true
    api: nodeNicSpec.primaryNic.subnetId
  key_pair: { type: string, api: login.sshKey, description: The name of the SSH key pair to log in with. }
  password:
    type: string
    description: The password of `root`, in place of a key pair.
    write_only: twin
    returned: false
    api: login.userPassword.password
    also_send: { login.userPassword.username: root }

  root_volume:
    description: The system disk.
    required: true
    include: volume
    fields:
      size: { type: int, required: true, immutable: true, min: 10, max: 32768, description: Its size in GB. }
  data_volumes:
    type: list
    description: The data disks. The container runtime and the kubelet use the first, unless `storage` says otherwise.
    required: true
    immutable: presence
    include: volume
    fields:
      size: { type: int, required: true, immutable: true, min: 100, max: 32768, description: Its size in GB. }
  storage:
    type: json
    description: How the data disks are divided, as the JSON of the API's `storageSelectors` and `storageGroups`.
    computed: true
    immutable: true
    # CCE fills in defaults, which are no reason to rebuild the pool.
    read_if: not set(old.storage)

  k8s_tags:
    type: map<string>
    description: Kubernetes labels for each node. `{}` removes them all.
    computed: true
    key_pattern: ^[-./_A-Za-z0-9]{1,253}$
    pattern: ^[-./_A-Za-z0-9]{1,63}$
    server_entries: "*cce.cloud.com*"
  taints:
    type: list
    description: Kubernetes taints for each node.
    unordered: true
    fields:
      key: { type: string, required: true, description: The taint's key. }
      value: { type: string, required: true, description: Its value. }
      effect: { values: [NoSchedule, PreferNoSchedule, NoExecute], required: true, description: What it does to pods that do not tolerate it. }
  user_tags:
    type: map<string>
    description: Tags for the nodes' servers.
    if_removed: []
    send_as: entries
    returned: sometimes
    server_entries: CCE-*

  max_pods:
    <<: &extension { computed: true, immutable: true, returned: sometimes }
    type: int
    description: The most pods on a node.
    api: extendParam.maxPods
  agency_name: { <<: *extension, type: string, api: extendParam.agency_name, description: An agency whose permissions the nodes get. }
  docker_base_size: { <<: *extension, type: int, api: extendParam.dockerBaseSize, description: The GB of disk for each container. }
  docker_lvm_config_override:
    <<: *extension
    type: string
    description: How the first data disk is divided between the container runtime and Kubernetes.
    api: extendParam.DockerLVMConfigOverride
  preinstall:
    <<: &script { type: string, immutable: true, send_as: base64, returned: sometimes, hooks: { equivalent: scripts::same } }
    description: A script to run before Kubernetes is installed, plain or in base64.
    api: extendParam['alpha.cce/preInstall']
  postinstall: { <<: *script, api: "extendParam['alpha.cce/postInstall']", description: One to run afterwards. }

rules:
  - exactly_one_of: [key_pair, password]
  - if: not creating() and changed(key_pair, password)
    warning: Only new nodes get the new login. To rebuild the running ones too, apply with `-replace`.
