data_source: cluster_status
description: Whether a cluster exists, is healthy and is up to date, as `kops` sees it.
id: "-"

lifecycle:
  read:
    - { get: "{cluster_name}/config", ignore: 404 }
    - set: { exists: "{set(live.kind)}", is_valid: false, needs_update: false, instance_groups: { value: [] } }
    - { if: not exists, stop: true }

    # kOps exits with 1 when it cannot reach the cluster, and with 2 when that is unhealthy.
    - environment: &private { KUBECONFIG: "{temp.kubeconfig}" }
      run: [
        "{provider.kops_path}", export, kubeconfig, --name, "{cluster_name}", --state, "{provider.state_store}",
        --admin=18h, &verbosity "-v={provider.klog.verbosity.value}",
      ]
      ignore: 1
    - { if: reply.code != 0, warn: "kOps has no credentials for {cluster_name}, so it counts as not valid: {reply.stderr}" }
    - { if: reply.code != 0, stop: true }

    - environment: *private
      run: ["{provider.kops_path}", validate, cluster, --name, "{cluster_name}", --state, "{provider.state_store}", -o, json, *verbosity]
      ignore: [1, 2]
    - hook: program::read_validation

    - environment: *private
      run: ["{provider.kops_path}", rolling-update, cluster, --name, "{cluster_name}", --state, "{provider.state_store}", *verbosity]
      ignore: 1
    - { if: reply.code != 0, warn: "kOps cannot tell which groups of {cluster_name} need an update: {reply.stderr}" }
    - hook: program::read_outdated_groups

fields:
  cluster_name: { type: string, required: true, in: path, description: The cluster's name. }
  exists: { type: bool, output: true, in: local, description: Whether the state store has its manifest. }
  is_valid: { type: bool, output: true, in: local, description: Whether it passes `kops validate cluster`. }
  needs_update: { type: bool, output: true, in: local, description: Whether any group has outdated machines. }
  instance_groups: { type: list<string>, output: true, in: local, description: The groups that have. }
