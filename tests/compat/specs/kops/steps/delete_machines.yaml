description: Has kOps delete a group's machines, unless it is the last group of the control plane, which kOps refuses.
steps:
  - hook: program::require_for_delete
  - { hook: group::is_last_master, into: last_master }
  - if: saved.last_master
    warn: >-
      {name} is the last control-plane group of {cluster_name}, so only its manifest was removed. Its machines run until
      the cluster is deleted.
  - if: not saved.last_master
    run: [
      "{provider.kops_path}", delete, instancegroup, "{name}", --name, "{cluster_name}", --state, "{provider.state_store}",
      --yes, "-v={provider.klog.verbosity.value}",
    ]
    environment: { KUBECONFIG: "{temp.kubeconfig}" }
