data_source: eks_cluster
description: Looks up an EKS cluster.
from: eks_cluster
omit: [bootstrap_self_managed_addons, encryption_config, force_update_version, tags_all]
include: found_tags
