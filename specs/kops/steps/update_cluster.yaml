description: Updates, validates and rolls a cluster. The kubeconfig is a temporary one, so that the user's is left alone.
steps:
  - { if: not apply.skip, use: update_control_plane }
  - { if: not apply.skip, use: update_cloud, with: { roles: "{null}" } }

  - if: not (validate.skip and rolling_update.skip)
    environment: &private { KUBECONFIG: "{temp.kubeconfig}" }
    run: [
      "{provider.kops_path}", export, kubeconfig, --name, "{cluster_name}", --state, "{provider.state_store}",
      --admin=18h, &verbosity "-v={provider.klog.verbosity.value}",
    ]
    editions: { v1_36: { run: { remove: --admin=18h, add: "--admin={admin_lifetime ?? '18h'}" } } }

  - if: not validate.skip and not set(validate.poll_interval)
    environment: *private
    run: [
      "{provider.kops_path}", validate, cluster, --name, "{cluster_name}", --state, "{provider.state_store}",
      --wait, "{validate.timeout ?? '15m'}", *verbosity,
    ]
  # kOps has no flag for the interval. It exits with 1 when it cannot reach the cluster, and with 2 when that is unhealthy.
  - if: not validate.skip and set(validate.poll_interval)
    environment: *private
    run: ["{provider.kops_path}", validate, cluster, --name, "{cluster_name}", --state, "{provider.state_store}", *verbosity]
    ignore: [1, 2]
    until: reply.code == 0
    interval: "{validate.poll_interval}"
    timeout: "{validate.timeout ?? '15m'}"

  - { if: rolling_update.skip, stop: true }
  # These two codes say whether update_control_plane found a control plane to roll.
  - if: not rolling_update.force or saved.export.code != 0 or saved.probe.code == 1
    use: roll_machines
    with: { roles: "{null}" }
  # Here `force` would replace the control plane a second time.
  - if: rolling_update.force and saved.export.code == 0 and saved.probe.code != 1
    use: roll_machines
    with: { roles: "node,bastion" }

  # What the old machines needed can go now.
  - if: saved.export.code == 0 and saved.probe.code != 1
    environment: *private
    run: [
      "{provider.kops_path}", update, cluster, --name, "{cluster_name}", --state, "{provider.state_store}",
      --yes, --create-kube-config=false, --prune,
      "--allow-kops-downgrade={apply.allow_kops_downgrade}",
      "--lifecycle-overrides={apply.lifecycle_overrides}",
      *verbosity,
    ]
    editions: { v1_36: { if: not apply.skip } }
