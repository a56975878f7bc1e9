description: Replaces the outdated machines of the groups with these `{roles}`, or else of all.
steps:
  # kOps can only be told which groups to take.
  - { editions: v1_36, if: set(rolling_update.exclude_instance_groups), hook: group::not_excluded, into: groups }
  - environment: { KUBECONFIG: "{temp.kubeconfig}" }
    run: [
      "{provider.kops_path}", rolling-update, cluster, --name, "{cluster_name}", --state, "{provider.state_store}",
      --yes, --drain-timeout=0,
      "--instance-group-roles={roles}",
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
      "-v={provider.klog.verbosity.value}",
    ]
    editions:
      v1_36:
        if: not set(rolling_update.exclude_instance_groups) or set(saved.groups)
        run:
          remove: [--drain-timeout=0, --master-interval, "{rolling_update.master_interval ?? '15s'}"]
          add:
            - --drain-timeout={rolling_update.drain_timeout ?? '15m'}
            - --control-plane-interval={rolling_update.master_interval ?? '15s'}
            - --instance-group={saved.groups}
            - --admin={admin_lifetime ?? '18h'}
