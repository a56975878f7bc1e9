description: What a cluster sets for all its machines, and a group for its own.
under: spec
fields:
  containerd: containerd
  sysctl_parameters: { type: list<string>, description: "Kernel settings, each as `name=value`." }
  packages: { type: list<string>, description: More operating system packages to install., editions: v1_36 }

  file_assets:
    type: list
    description: Files to put on the machines.
    rules:
      - editions: v1_36
        if: "'Master' in roles"
        warning: kOps no longer gives a file with the role `Master` to any machine. Write `ControlPlane`.
    fields:
      name: { type: string, description: A name for the entry. }
      path: { type: string, description: Where the file goes. }
      # Terraform writes any JSON as `jsonencode` when it generates a configuration.
      content: { type: string, equivalent: json, description: What it holds. }
      is_base64: { type: bool, description: Decodes `content` first. }
      mode: { type: string, description: "Its permissions in octal, such as `0440`." }
      roles: { type: list<string>, description: The roles whose machines get it. Unset means all. }

  rolling_update:
    description: How machines are replaced.
    fields:
      max_surge: { type: int_or_string, description: "How many extra machines may run meanwhile, as a number or a percentage." }
      max_unavailable: { type: int_or_string, description: "How many may be down meanwhile, as a number or a percentage." }
      drain_and_terminate: { type: bool, zero: exact, description: "With `false`, old machines are only tainted and keep running." }

  warm_pool:
    description: Stopped machines that are kept ready, on AWS.
    include: warm_pool
    # Later a cluster has it under `cloud_provider.aws`, and a group in group_machines.yaml.
    editions: v1_25
