# Upstream's stamps in `properties`, its null for an idle pool's status, and the empty values that modules pass.
steps:
  - name: create
    objects:
      demo: { aws.ec2_metadata_http_tokens: optional, api.listening: external }
      demo/node_pools/workers: {}
      demo/node_pools/extra: {}
      demo/autoscaler: {}
      demo/ingresses/default: {}
      demo/identity_providers/file: {}

  - name: take over
    drift:
      demo: { properties.rosa_tf_version: 1.7.7, properties.rosa_tf_commit: f77dde5a }
    upstream_state:
      rhcs_cluster_rosa_hcp.demo:
        ocm_properties: { rosa_creator_arn: "arn:aws:iam::123456789012:user/me", rosa_tf_version: 1.7.7, rosa_tf_commit: f77dde5a }
        admin_credentials: { username: cluster-admin, password: Made-up-by-upstream-1 }
      rhcs_hcp_machine_pool.extra: { status: null }
    objects:
      demo: { properties.rosa_tf_version: 1.7.7, properties.rosa_tf_commit: f77dde5a }
    state:
      rhcs_cluster_rosa_hcp.demo:
        properties: { rosa_creator_arn: "arn:aws:iam::123456789012:user/me" }
        admin_credentials: { username: cluster-admin, password: Made-up-by-upstream-1 }

  - name: update
    change: |
      resource "rhcs_identity_provider" "file" {
        htpasswd = { users = [{ username = "bob", password = "Dummy-password-2" }] }
      }
    actions: { rhcs_identity_provider.file: update }
    objects:
      demo/identity_providers/file: { users: { bob: Dummy-password-2 } }

import:
  rhcs_cluster_rosa_hcp.demo: [aws_account_id, create_admin_user, fips, proxy, version]
  rhcs_hcp_machine_pool.extra: [aws_node_pool, kubelet_configs, tuning_configs, status]
  rhcs_hcp_cluster_autoscaler.demo: [resource_limits]
  rhcs_identity_provider.file: [htpasswd]
