description: >-
  Updates and rolls the control plane of a running cluster by itself, so that no node starts with a newer Kubernetes than
  the API servers have. kOps can do so from 1.31.
steps:
  - { get: "{cluster_name}/config", ignore: 404, into: cluster }
  - { get: "{cluster_name}/kops-version.txt", format: text, ignore: 404, into: last_kops }
  - if: >-
      (not creating() or set(saved.last_kops))
      and (newer(saved.last_kops, '1.30') or newer(extract(saved.cluster.spec.kubernetesVersion, '[0-9]+[.][0-9]+[.]'), '1.30'))
    # With credentials, `kops update` also holds nodes at the control plane's version by itself.
    environment: &private { KUBECONFIG: "{temp.kubeconfig}" }
    run: [
      "{provider.kops_path}", export, kubeconfig, --name, "{cluster_name}", --state, "{provider.state_store}",
      --admin=18h, &verbosity "-v={provider.klog.verbosity.value}",
    ]
    ignore: 1
    into: export
    editions: { v1_36: { run: { remove: --admin=18h, add: "--admin={admin_lifetime ?? '18h'}" } } }
  - if: not creating() and saved.export.code == 1
    fail: "kOps has no credentials for {cluster_name}: {saved.export.stderr}"

  # After a first update that failed, there may be no control plane to roll. kOps exits with 1 when it cannot reach one.
  - if: creating() and saved.export.code == 0
    environment: *private
    run: ["{provider.kops_path}", validate, cluster, --name, "{cluster_name}", --state, "{provider.state_store}", *verbosity]
    ignore: [1, 2]
    into: probe

  - if: &staged saved.export.code == 0 and saved.probe.code != 1 and not rolling_update.skip
    use: update_cloud
    with: &roles { roles: "control-plane,apiserver" }
  - { if: *staged, use: roll_machines, with: *roles }
