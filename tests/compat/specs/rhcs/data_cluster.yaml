data_source: cluster
description: A cluster in OpenShift Cluster Manager, found by its id or its name.
from: cluster
omit: [wait, aws_account_id, aws_access_key_id, aws_secret_access_key]
lifecycle:
  read: { use: find_cluster }
fields:
  id: { type: string, computed: true, description: The id to look for. }
  name: { type: string, computed: true, description: The name to look for. }
rules:
  - exactly_one_of: [id, name]
