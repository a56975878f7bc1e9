ephemeral: kubeconfig
description: A workload cluster's kubeconfig, which is never stored. It waits until the control plane has issued one.

lifecycle:
  timeouts: { read: 5m }
  read:
    get: "api/v1/namespaces/{namespace}/secrets/{cluster_name}-kubeconfig"
    ignore: 404
    until: set(reply.data.value)

fields:
  namespace: { type: string, required: true, in: path, description: The cluster's namespace. }
  cluster_name: { type: string, required: true, in: path, description: The cluster's name. }
  kubeconfig: { type: string, output: true, sensitive: true, api: data.value, send_as: base64, description: Its text. }
