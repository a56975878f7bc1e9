description: The switches that steps/cluster_details.yaml reads.
fields:
  ignore_addons: { type: bool, in: local, description: Makes no calls about add-ons. }
  ignore_certificate_clusters_data: { type: bool, in: local, description: Leaves `certificate_clusters` empty. }
  ignore_certificate_users_data:
    type: bool
    description: Leaves `certificate_users` empty, which keeps the client's key out of state.
    in: local
