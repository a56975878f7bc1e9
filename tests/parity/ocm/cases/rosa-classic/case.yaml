# Each type that goes with a classic ROSA cluster, through each of its update calls.
steps:
  - name: create
    objects:
      demo:
        domain_prefix: shop
        dns.base_domain: abcd.p1.openshiftapps.com
        version: { id: openshift-v4.17.12-fast, channel_group: fast }
        properties: { rosa_creator_arn: "arn:aws:iam::123456789012:user/me", team: a }
        multi_az: true
        api.listening: internal
        ccs: { enabled: true, disable_scp_checks: true }
        fips: true
        etcd_encryption: true
        disable_user_workload_monitoring: true
        proxy: { http_proxy: "http://proxy:80", no_proxy: a.example }
        additional_trust_bundle: PEM
        htpasswd.users.items: [{ username: boss, password: Dummy-password-1 }]
        network: { type: OVNKubernetes, machine_cidr: 10.1.0.0/16, service_cidr: 172.31.0.0/16, pod_cidr: 10.132.0.0/14, host_prefix: 24 }
        nodes.autoscale_compute: { min_replicas: 3, max_replicas: 6 }
        nodes.compute_machine_type.id: r5.xlarge
        nodes.compute_root_volume.aws.size: 200
        nodes.compute_labels: { first: "yes" }
        aws:
          account_id: "123456789012"
          tags: { cost: shop, red-hat-managed: "true" }
          private_link: true
          subnet_ids: [subnet-a, subnet-b, subnet-c]
          kms_key_arn: arn:key
          ec2_metadata_http_tokens: required
          private_hosted_zone_id: Z1
          private_hosted_zone_role_arn: arn:zones
          additional_compute_security_group_ids: [sg-1]
          additional_infra_security_group_ids: [sg-2]
          additional_control_plane_security_group_ids: [sg-3]
          sts:
            role_arn: arn:installer
            support_role_arn: arn:support
            operator_role_prefix: demo
            external_id: outside
            oidc_config: { id: oidc1 }
            oidc_endpoint_url: https://oidc.example.com/demo
            instance_iam_roles: { master_role_arn: arn:master, worker_role_arn: arn:worker }
      demo/worker: {}
      demo/extra: { replicas: 3 }
      demo/autoscaler:
        balance_similar_node_groups: true
        balancing_ignored_labels: [zone]
        skip_nodes_with_local_storage: false
        ignore_daemonsets_utilization: true
        log_verbosity: 0
        max_pod_grace_period: 600
        pod_priority_threshold: -10
        max_node_provision_time: 15m
        resource_limits:
          max_nodes_total: 20
          cores: { min: 0, max: 100 }
          memory: { min: 1, max: 400 }
          gpus: [{ type: nvidia.com/gpu, range: { min: 0, max: 2 } }]
        scale_down: { enabled: true, utilization_threshold: "0.4", unneeded_time: 1h, delay_after_add: 2m, delay_after_delete: 3m, delay_after_failure: 4m }
      demo/ingresses/second: { load_balancer_type: nlb }
      demo/ingresses/default:
        load_balancer_type: classic
        route_selectors: { public: "yes" }
        excluded_namespaces: [stage]
        route_wildcard_policy: WildcardsAllowed
        route_namespace_ownership_policy: InterNamespaceAllowed
        cluster_routes_hostname: apps.example.com
        cluster_routes_tls_secret_ref: apps
        component_routes:
          oauth: { hostname: login.example.com, tls_secret_ref: login }
          console: { hostname: console.example.com, tls_secret_ref: console }
      demo/kubelet_configs/kubelet-0: { pod_pids_limit: 5000 }
      demo/dedicated-admins/ann@example.com: {}
      demo/identity_providers/file: { mapping_method: claim, users: { ann: Dummy-password-2, bob: Dummy-password-3 } }
      demo/identity_providers/github:
        github: { client_id: a, client_secret: dummy-1, hostname: git.example.com, ca: PEM, teams: [o/t] }
      demo/identity_providers/gitlab:
        gitlab: { client_id: b, client_secret: dummy-2, url: "https://gitlab.example.com", ca: PEM }
      demo/identity_providers/google:
        mapping_method: add
        google: { client_id: c, client_secret: dummy-3, hosted_domain: example.com }
      demo/identity_providers/ldap:
        ldap:
          url: ldap://example.com
          bind_dn: cn=me
          bind_password: dummy-4
          attributes: { id: [dn], email: [mail], name: [sn], preferred_username: [uid] }
      demo/identity_providers/openid:
        open_id:
          client_id: d
          client_secret: dummy-5
          issuer: https://issuer.example.com
          extra_scopes: [email]
          extra_authorize_parameters: { prompt: login }
          claims: { email: [email], groups: [groups] }
    state:
      rhcs_cluster_rosa_classic.demo: { domain: shop.abcd.p1.openshiftapps.com, current_version: 4.17.12, channel: fast-4.17, ccs_enabled: true, infra_id: shop-x7k2p }
      rhcs_cluster_wait.demo: { ready: true }
      rhcs_kubeletconfig.demo: { name: kubelet-0 }

  - name: update
    change: |
      resource "rhcs_cluster_rosa_classic" "demo" {
        channel_group               = "stable"
        properties                  = { rosa_creator_arn = "arn:aws:iam::123456789012:user/me" }
        proxy                       = { https_proxy = "http://other:80", additional_trust_bundle = "NEW" }
        disable_workload_monitoring = false
      }
      resource "rhcs_cluster_wait" "demo" {
        timeout = 5
      }
      resource "rhcs_cluster_autoscaler" "demo" {
        log_verbosity   = 2
        resource_limits = null
      }
      resource "rhcs_default_ingress" "demo" {
        load_balancer_type            = "nlb"
        route_selectors               = null
        excluded_namespaces           = null
        cluster_routes_hostname       = null
        cluster_routes_tls_secret_ref = null
        component_routes              = { console = { hostname = "ui.example.com", tls_secret_ref = "ui" } }
      }
      resource "rhcs_kubeletconfig" "demo" {
        pod_pids_limit = 6000
      }
      resource "rhcs_group_membership" "ann" {
        group = "cluster-admins"
      }
      resource "rhcs_identity_provider" "file" {
        htpasswd = {
          users = [{ username = "cat", password = "Dummy-password-4" }, { username = "bob", password = "Dummy-password-5" }]
        }
      }
    actions:
      rhcs_cluster_rosa_classic.demo: update
      rhcs_cluster_wait.demo: update
      rhcs_cluster_autoscaler.demo: update
      rhcs_default_ingress.demo: update
      rhcs_kubeletconfig.demo: update
      rhcs_group_membership.ann: replace
      rhcs_identity_provider.file: update
    objects:
      demo:
        version: { id: openshift-v4.17.12, channel_group: stable }
        channel: stable-4.17
        properties.team: null
        proxy: { https_proxy: "http://other:80" }
        additional_trust_bundle: NEW
        disable_user_workload_monitoring: null
      demo/autoscaler: { log_verbosity: 2, resource_limits: null }
      demo/ingresses/default:
        load_balancer_type: nlb
        route_selectors: null
        excluded_namespaces: null
        cluster_routes_hostname: null
        cluster_routes_tls_secret_ref: null
        component_routes: { console: { hostname: ui.example.com, tls_secret_ref: ui } }
      demo/kubelet_configs/kubelet-0: { pod_pids_limit: 6000 }
      demo/dedicated-admins/ann@example.com: null
      demo/cluster-admins/ann@example.com: {}
      demo/identity_providers/file: { users: { bob: Dummy-password-5, cat: Dummy-password-4 } }
    state:
      rhcs_cluster_rosa_classic.demo: { channel: stable-4.17, state: ready }

  - name: upgrade, remove the proxy, and undo drift
    change: |
      resource "rhcs_cluster_rosa_classic" "demo" {
        version = "4.17.14"
        proxy   = null
      }
    drift:
      demo/autoscaler: { scale_down.enabled: false }
      demo/ingresses/default: { excluded_namespaces: [other] }
      demo/identity_providers/gitlab: null
    actions:
      rhcs_cluster_rosa_classic.demo: update
      rhcs_cluster_autoscaler.demo: update
      rhcs_default_ingress.demo: update
      rhcs_identity_provider.gitlab: create
    objects:
      demo: { proxy: null, additional_trust_bundle: null }
      demo/upgrade: { version: 4.17.14 }

import:
  rhcs_cluster_rosa_classic.demo:
    - admin_credentials
    - autoscaling_enabled
    - aws_account_id
    - aws_additional_compute_security_group_ids
    - compute_machine_type
    - default_mp_labels
    - destroy_timeout
    - disable_workload_monitoring
    - max_replicas
    - min_replicas
    - sts
    - tags
    - version
    - worker_disk_size
  rhcs_cluster_wait.demo: [timeout]
  rhcs_identity_provider.file: [htpasswd]
  rhcs_identity_provider.github: [github]
  rhcs_identity_provider.gitlab: [gitlab]
  rhcs_identity_provider.google: [google]
  rhcs_identity_provider.ldap: [ldap]
  rhcs_identity_provider.openid: [openid]
