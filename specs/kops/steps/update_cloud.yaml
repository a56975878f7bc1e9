description: Makes the cloud match the manifests, for the groups with these `{roles}` or else for all.
steps:
  - environment: { KUBECONFIG: "{temp.kubeconfig}" }
    run: [
      "{provider.kops_path}", update, cluster, --name, "{cluster_name}", --state, "{provider.state_store}",
      --yes, --create-kube-config=false,
      "--instance-group-roles={roles}",
      "--allow-kops-downgrade={apply.allow_kops_downgrade}",
      "--lifecycle-overrides={apply.lifecycle_overrides}",
      "-v={provider.klog.verbosity.value}",
    ]
