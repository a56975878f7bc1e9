description: The part of `node_config` that says who each node is and how it is protected.
fields:
  service_account: { type: string, computed: true, immutable: true, description: The service account that the nodes act as. }
  oauth_scopes:
    type: set<string>
    description: The APIs that it may call, as URLs or as gcloud's short names.
    computed: true
    immutable: true
    normalized: true
    normalized_if: matches(oauth_scopes, '^[^/]+$')
    server_entries: https://www.googleapis.com/auth/monitoring.write
    aliases:
      bigquery: https://www.googleapis.com/auth/bigquery
      cloud-platform: https://www.googleapis.com/auth/cloud-platform
      cloud-source-repos: https://www.googleapis.com/auth/source.full_control
      cloud-source-repos-ro: https://www.googleapis.com/auth/source.read_only
      compute-ro: https://www.googleapis.com/auth/compute.readonly
      compute-rw: https://www.googleapis.com/auth/compute
      datastore: https://www.googleapis.com/auth/datastore
      logging-write: https://www.googleapis.com/auth/logging.write
      monitoring: https://www.googleapis.com/auth/monitoring
      monitoring-read: https://www.googleapis.com/auth/monitoring.read
      monitoring-write: https://www.googleapis.com/auth/monitoring.write
      pubsub: https://www.googleapis.com/auth/pubsub
      service-control: https://www.googleapis.com/auth/servicecontrol
      service-management: https://www.googleapis.com/auth/service.management.readonly
      sql: https://www.googleapis.com/auth/sqlservice
      sql-admin: https://www.googleapis.com/auth/sqlservice.admin
      storage-full: https://www.googleapis.com/auth/devstorage.full_control
      storage-ro: https://www.googleapis.com/auth/devstorage.read_only
      storage-rw: https://www.googleapis.com/auth/devstorage.read_write
      taskqueue: https://www.googleapis.com/auth/taskqueue
      trace: https://www.googleapis.com/auth/trace.append
      useraccounts-ro: https://www.googleapis.com/auth/cloud.useraccounts.readonly
      useraccounts-rw: https://www.googleapis.com/auth/cloud.useraccounts
      userinfo-email: https://www.googleapis.com/auth/userinfo.email
  workload_metadata_config:
    description: The metadata server that pods see.
    computed: true
    fields:
      mode:
        description: "`GKE_METADATA` for workload identity, or `GCE_METADATA` for the node's own."
        values: [MODE_UNSPECIFIED, GCE_METADATA, GKE_METADATA]
        required: true
        unset_equals: MODE_UNSPECIFIED

  shielded_instance_config: { type: shielded_instance, computed: true, immutable: true }
  confidential_nodes: { type: confidential_nodes, computed: true }
  sandbox_config:
    description: Runs pods in a sandbox.
    immutable: true
    fields:
      # The beta API answers with both spellings, whichever it was sent.
      type: { values: [GVISOR], required: true, description: Which one., editions: { beta: { required: null, computed: true } } }
      sandbox_type: { editions: beta, values: [gvisor], computed: true, deprecated: Use `type` instead., description: Which one. }
