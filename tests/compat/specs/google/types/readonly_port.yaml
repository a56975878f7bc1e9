description: A kubelet setting that a pool has, and that a cluster has defaults for.
fields:
  insecure_kubelet_readonly_port_enabled:
    description: Opens port 10255, on which the kubelet answers without authentication.
    values: ["FALSE", "TRUE"]
    computed: true
    translate: { "FALSE": false, "TRUE": true }
    if_missing: "FALSE"
