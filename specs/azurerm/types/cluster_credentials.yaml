description: The kubeconfigs that AKS hands out for a cluster.
x-secret: &secret
  output: true
  sensitive: true
  changes_if: >-
    set(azure_active_directory_role_based_access_control) != set(old.azure_active_directory_role_based_access_control)
    or changed(local_account_disabled, api_server_access_profile.virtual_network_integration_enabled)
fields:
  kube_config: { <<: *secret, type: kubeconfig, api: "user.kubeconfigs[0]", description: A user's credentials. }
  kube_config_raw: { <<: *secret, type: string, api: "user.kubeconfigs[0].value", send_as: base64, description: The same as a kubeconfig file. }
  kube_admin_config:
    { <<: *secret, type: kubeconfig, api: "admin.kubeconfigs[0]", description: "An administrator's credentials, if the cluster has both Entra and local accounts." }
  kube_admin_config_raw: { <<: *secret, type: string, api: "admin.kubeconfigs[0].value", send_as: base64, description: The same as a kubeconfig file. }
