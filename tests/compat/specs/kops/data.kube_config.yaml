data_source: kube_config
description: >-
  An administrator's credentials for a cluster, newly signed at each read. They are stored in state; the ephemeral
  resource of the same name avoids that.
id: "-"
include: admin_credentials
lifecycle:
  read: { use: export_kubeconfig }
