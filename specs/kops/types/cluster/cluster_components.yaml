description: The Kubernetes components and the container runtime.
under: spec
defaults:
  bool: { zero: exact }
fields:
  kube_api_server: { type: kube_api_server, api: kubeAPIServer }
  kube_controller_manager: kube_controller_manager
  external_cloud_controller_manager: { type: cloud_controller_manager, api: cloudControllerManager }
  kube_scheduler: kube_scheduler
  kube_proxy: kube_proxy
  kubelet: { type: kubelet, description: Settings for the kubelet on every machine. }
  master_kubelet: { type: kubelet, description: Settings that differ on the control plane. }

  container_runtime: { type: string, description: "`containerd` or `docker`." }
  docker: docker
  isolate_masters: { type: bool, description: Keeps the control plane off the pod network. }
  use_host_certificates: { type: bool, description: Mounts the machine's trusted certificates into the components. }

  ntp:
    description: Time synchronisation.
    fields:
      managed: { type: bool, description: "Lets kOps set it up, which it does unless told otherwise." }

editions:
  v1_36:
    fields:
      master_kubelet: { at: control_plane_kubelet }
      isolate_masters: null
      # A manifest may have it only for the sake of `authentication.oidc`.
      kube_api_server: { zero: sent, unset_equals: {} }
