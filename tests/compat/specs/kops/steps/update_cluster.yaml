description: Updates, validates and rolls a cluster. The kubeconfig is a temporary one, so that the user's is left alone.
steps:
  - if: not apply.skip
    environment: &private { KUBECONFIG: "{temp.kubeconfig}" }
    run: [
      "{provider.kops_path}", update, cluster, --name, "{cluster_name}", --state, "{provider.state_store}",
      --yes, --create-kube-config=false,
      "--allow-kops-downgrade={apply.allow_kops_downgrade}",
      "--lifecycle-overrides={apply.lifecycle_overrides}",
      &verbosity "-v={provider.klog.verbosity.value}",
    ]

  - if: not (validate.skip and rolling_update.skip)
    environment: *private
    run: ["{provider.kops_path}", export, kubeconfig, --name, "{cluster_name}", --state, "{provider.state_store}", --admin=18h, *verbosity]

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

  - if: not rolling_update.skip
    environment: *private
    run: [
      "{provider.kops_path}", rolling-update, cluster, --name, "{cluster_name}", --state, "{provider.state_store}",
      --yes, --drain-timeout=0,
      --master-interval, "{rolling_update.master_interval ?? '15s'}",
      --node-interval, "{rolling_update.node_interval ?? '15s'}",
      --bastion-interval, "{rolling_update.bastion_interval ?? '15s'}",
      --post-drain-delay, "{rolling_update.post_drain_delay ?? '5s'}",
      --validation-timeout, "{rolling_update.validation_timeout ?? '15m'}",
      --validate-count, "{rolling_update.validate_count ?? 2}",
      "--force={rolling_update.force}",
      "--cloudonly={rolling_update.cloud_only}",
      # These two are on unless kOps is told otherwise.
      "--fail-on-drain-error={rolling_update.fail_on_drain_error ?? false}",
      "--fail-on-validate-error={rolling_update.fail_on_validate ?? false}",
      *verbosity,
    ]
