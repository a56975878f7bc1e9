description: What an instance group's machines are, and how many.
under: spec
defaults:
  bool: { zero: exact }
fields:
  role: { type: string, required: true, description: "`Master`, `Node`, `Bastion` or `APIServer`." }
  manager: { type: string, computed: true, if_missing: CloudGroup, description: "What starts the machines, `CloudGroup` or `Karpenter`." }
  min_size: { type: int, zero: exact, description: The fewest machines. }
  max_size: { type: int, zero: exact, description: The most machines. }
  autoscale: { type: bool, description: "With `false`, the cluster autoscaler leaves the group alone." }
  machine_type: { type: string, description: The instance type. }
  image: { type: string, computed: true, description: "The machine image. Left unset, the channel's is stored at create." }
  tenancy: { type: string, description: "`default`, `dedicated` or `host`, on AWS." }
  cpu_credits: { type: string, zero: exact, description: "`standard` or `unlimited`, for burstable types." }

  guest_accelerators:
    type: list
    description: GPUs to attach, on GCE.
    fields:
      accelerator_type: { type: string, description: The model. }
      accelerator_count: { type: int, description: How many for each machine. }

  node_labels: { type: map<string>, description: Kubernetes labels for each node. }
  taints: { type: list<string>, description: "Kubernetes taints for each node, such as `key=value:NoSchedule`." }
  cloud_labels: { type: map<string>, description: Tags for the group's cloud resources. }
  kubelet:
    type: kubelet
    description: Kubelet settings that differ from the cluster's.
  packages: { type: list<string>, description: More operating system packages to install., editions: v1_25 }
  update_policy: { type: string, zero: exact, description: "`automatic` or `external`, in place of the cluster's." }
  compress_user_data: { type: bool, description: "Compresses the start-up script, to fit the cloud's limit." }

  additional_user_data:
    type: list
    description: More parts for cloud-init.
    fields:
      name: { type: string, required: true, description: The part's file name. }
      type: { type: string, required: true, description: "Its MIME type, such as `text/x-shellscript`." }
      content: { type: string, required: true, equivalent: json, description: What it holds. }

  max_instance_lifetime: { type: duration, description: The age at which a machine is replaced. }
  instance_protection: { type: bool, description: Keeps machines from being picked when the group shrinks. }
  suspend_processes: { type: list<string>, description: "Auto Scaling processes to turn off, such as `AZRebalance`." }
  detailed_instance_monitoring: { type: bool, description: Sends CloudWatch metrics every minute. }

editions:
  v1_36:
    fields:
      role:
        description: "`ControlPlane`, which may be written `Master`, or `Node`, `Bastion` or `APIServer`."
        aliases: { Master: ControlPlane }
        translate: { ControlPlane: Master }
      autoscale_priority: { type: int, description: Its rank with the cluster autoscaler's `priority` expander. }
      warm_pool: { include: warm_pool, description: "Stopped machines that are kept ready, on AWS." }
