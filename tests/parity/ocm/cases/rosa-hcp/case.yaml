# Each type that goes with a hosted control plane, through each of its update calls.
steps:
  - name: create
    objects:
      demo:
        hypershift.enabled: true
        version: { id: openshift-v4.17.12-fast, channel_group: fast }
        api.listening: internal
        nodes.compute: 4
        auto_node.mode: enabled
        external_auth_config.enabled: true
        aws.billing_account_id: "123456789012"
        aws.private_link: true
        aws.private_hosted_zone_id: Z1
        aws.hcp_internal_communication_hosted_zone_id: Z2
        aws.private_hosted_zone_role_arn: arn:zones
        aws.vpc_endpoint_role_arn: arn:endpoint
        aws.additional_allowed_principals: ["arn:zones"]
        aws.etcd_encryption.kms_key_arn: arn:etcd
        aws.audit_log.role_arn: arn:audit
        aws.auto_node.role_arn: arn:aws:iam::123456789012:role/karpenter
        registry_config:
          registry_sources: { allowed_registries: [quay.io], insecure_registries: [old.example] }
          allowed_registries_for_import: [{ domain_name: quay.io }]
          additional_trusted_ca: { a.example: PEM A, b.example: PEM B }
          platform_allowlist: { id: default-allowlist }
      demo/node_pools/workers-0: { replicas: null, autoscaling: { min_replica: 1, max_replica: 3 } }
      demo/node_pools/workers-1: { replicas: 2 }
      demo/node_pools/extra:
        subnet: subnet-b
        version.id: openshift-v4.17.12-fast
        replicas: 0
        auto_repair: false
        labels: { tier: batch }
        taints: [{ key: batch, value: "true", effect: NoSchedule }]
        tuning_configs: [dirty]
        kubelet_configs: [many]
        image_type: Windows
        node_drain_grace_period.value: 30
        aws_node_pool:
          instance_type: c5.2xlarge
          root_volume: { size: 100 }
          tags: { pool: extra }
          additional_security_group_ids: [sg-1]
          ec2_metadata_http_tokens: required
          capacity_reservation: { id: cr-1, preference: capacity-reservations-only }
      demo/kubelet_configs/many: { pod_pids_limit: 5000 }
      demo/kubelet_configs/spare: { pod_pids_limit: 4096 }
      demo/tuning_configs/dirty: { spec: { recommend: [{ priority: 20, profile: dirty }] } }
      demo/log_forwarders/cloudwatch: { cloudwatch.log_group_name: api, groups: [{ id: api, version: v1 }] }
      demo/log_forwarders/s3: { s3: { bucket_name: logs }, applications: [etcd] }
      demo/autoscaler: { max_pod_grace_period: 600, pod_priority_threshold: -10, max_node_provision_time: 15m, resource_limits.max_nodes_total: 20 }
      demo/ingresses/default: { listening: external }
    state:
      rhcs_cluster_rosa_hcp.demo: { state: ready, channel_group: fast, api_url: "https://api.demo.example.com:6443" }
      rhcs_hcp_machine_pool.extra: { current_version: 4.17.12, availability_zone: us-east-1b }
      rhcs_log_forwarder.demo: { s3: { bucket_name: logs, bucket_prefix: "" }, groups: [] }

  - name: update
    change: |
      resource "rhcs_cluster_rosa_hcp" "demo" {
        channel                           = "fast-4.18"
        aws_billing_account_id            = "210987654321"
        aws_additional_allowed_principals = null
        audit_log_arn                     = null
        auto_node                         = { mode = "enabled", role_arn = "arn:aws:iam::123456789012:role/other" }
        proxy                             = { http_proxy = "http://proxy:80", no_proxy = "b.example" }
        registry_config = {
          registry_sources      = { blocked_registries = ["docker.io"] }
          additional_trusted_ca = { "a.example" = "PEM C" }
          platform_allowlist_id = "own"
        }
      }
      resource "rhcs_hcp_machine_pool" "first" {
        replicas    = 2
        autoscaling = { enabled = false }
      }
      resource "rhcs_hcp_machine_pool" "extra" {
        auto_repair     = true
        labels          = null
        taints          = null
        tuning_configs  = null
        kubelet_configs = null
        aws_node_pool = {
          instance_type                 = "c5.2xlarge"
          tags                          = { pool = "extra" }
          additional_security_group_ids = ["sg-1"]
          capacity_reservation_id       = "cr-1"
          node_drain_grace_period       = 0
        }
      }
      resource "rhcs_tuning_config" "demo" {
        spec = "recommend:\n- priority: 10\n  profile: dirty\n"
      }
      resource "rhcs_log_forwarder" "demo" {
        s3           = { bucket_name = "logs", bucket_prefix = "demo/" }
        applications = null
        groups       = [{ id = "scheduler" }]
      }
      resource "rhcs_hcp_cluster_autoscaler" "demo" {
        resource_limits = { max_nodes_total = 30 }
      }
      resource "rhcs_hcp_default_ingress" "demo" {
        listening_method = "internal"
      }
    actions:
      rhcs_cluster_rosa_hcp.demo: update
      rhcs_hcp_machine_pool.first: update
      rhcs_hcp_machine_pool.extra: update
      rhcs_tuning_config.demo: update
      rhcs_log_forwarder.demo: update
      rhcs_hcp_cluster_autoscaler.demo: update
      rhcs_hcp_default_ingress.demo: update
    objects:
      demo:
        channel: fast-4.18
        proxy.no_proxy: b.example
        aws.billing_account_id: "210987654321"
        aws.additional_allowed_principals: null
        aws.audit_log: null
        aws.auto_node.role_arn: arn:aws:iam::123456789012:role/other
        registry_config:
          registry_sources: { blocked_registries: [docker.io] }
          additional_trusted_ca: { a.example: PEM C }
          platform_allowlist: { id: own }
      demo/node_pools/workers-0: { replicas: 2, autoscaling: null }
      demo/node_pools/extra: { auto_repair: true, labels: null, taints: null, tuning_configs: null, kubelet_configs: null, node_drain_grace_period.value: 0 }
      demo/tuning_configs/dirty: { spec: { recommend: [{ priority: 10, profile: dirty }] } }
      demo/log_forwarders/s3: { s3.bucket_prefix: demo/, applications: null, groups: [{ id: scheduler, version: v1 }] }
      demo/autoscaler: { resource_limits.max_nodes_total: 30 }
      demo/ingresses/default: { listening: internal }

  - name: upgrade, remove the registries, and undo drift
    change: |
      resource "rhcs_cluster_rosa_hcp" "demo" {
        version                      = "4.18.1"
        upgrade_acknowledgements_for = "4.18"
        registry_config              = null
        aws_billing_account_id       = null
      }
      resource "rhcs_hcp_machine_pool" "extra" {
        version = "4.17.14"
      }
    drift:
      demo/tuning_configs/dirty: { spec: { recommend: [] } }
      demo/kubelet_configs/spare: null
    actions:
      rhcs_cluster_rosa_hcp.demo: update
      rhcs_hcp_machine_pool.extra: update
      rhcs_tuning_config.demo: update
      rhcs_kubeletconfig.spare: create
    objects:
      demo: { registry_config: { platform_allowlist: { id: own } } }
      demo/control_plane/upgrade: { version: 4.18.1 }
      demo/node_pools/extra/upgrade: { version: 4.17.14 }
      demo/gates/roles: {}
      demo/gates/apis: {}

import:
  rhcs_cluster_rosa_hcp.demo:
    - aws_account_id
    - log_forwarders_at_cluster_creation
    - replicas
    - tags
    - upgrade_acknowledgements_for
    - version
    - wait_for_create_complete
    - wait_for_std_compute_nodes_complete
  rhcs_hcp_machine_pool.extra: [version, status]
