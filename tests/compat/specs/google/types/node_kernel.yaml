description: The kernel settings that pools made by GKE itself can have too.
fields:
  cgroup_mode:
    description: The version of control groups.
    values: [CGROUP_MODE_UNSPECIFIED, CGROUP_MODE_V1, CGROUP_MODE_V2]
    computed: true
    unset_equals: CGROUP_MODE_UNSPECIFIED
  node_kernel_module_loading:
    description: Which kernel modules may be loaded.
    fields:
      policy:
        description: Whether they must be signed by Google.
        values: [POLICY_UNSPECIFIED, ENFORCE_SIGNED_MODULES, DO_NOT_ENFORCE_SIGNED_MODULES]
        unset_equals: POLICY_UNSPECIFIED
