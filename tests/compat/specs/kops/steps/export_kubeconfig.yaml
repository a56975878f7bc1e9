description: Has kOps write a temporary kubeconfig, and fills in types/admin_credentials.yaml from it.
steps:
  - { hook: kubeconfig::lifetime, into: lifetime }
  - environment: { KUBECONFIG: "{temp.kubeconfig}" }
    run: [
      "{provider.kops_path}", export, kubeconfig, --name, "{cluster_name}", --state, "{provider.state_store}",
      "--admin={saved.lifetime}", "--internal={internal}", --kubeconfig, "{temp.kubeconfig}", "-v={provider.klog.verbosity.value}",
    ]
  - hook: kubeconfig::read
