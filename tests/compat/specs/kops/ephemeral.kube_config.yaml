ephemeral: kube_config
description: An administrator's credentials for a cluster, newly signed for each run and never stored.
include: admin_credentials
lifecycle:
  read: { use: export_kubeconfig }
