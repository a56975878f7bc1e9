data_source: cce_cluster_v3
description: A Cloud Container Engine cluster, found by its id or its name.
from: cce_cluster_v3
include: [lookup, cluster_details]
omit: [labels, annotations, extend_param, multi_az, no_addons, authenticating_proxy, authenticating_proxy_ca, delete_efs,
  delete_evs, delete_obs, delete_sfs, delete_eni, delete_net, delete_all_storage, delete_all_network]

lifecycle:
  paths: { clusters: "api/v3/projects/{session.project_id}/clusters" }
  read:
    - { use: lookup, with: { list: "{clusters}" } }
    - use: cluster_details
