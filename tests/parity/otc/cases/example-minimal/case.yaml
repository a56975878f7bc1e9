example: minimal
environment:
  OS_AUTH_URL: "{auth_url}"
  OS_DOMAIN_NAME: "{domain_name}"
  OS_PROJECT_NAME: "{tenant_name}"
  OS_USERNAME: "{user_name}"
  OS_PASSWORD: "{password}"

steps:
  - name: create
    objects:
      demo: { region: eu-de, eip: null, spec.authentication: { mode: x509 } }
      demo/workers: { spec.initialNodeCount: 1, spec.nodeTemplate.az: random, spec.nodeTemplate.login.sshKey: demo-key }
    state:
      opentelekomcloud_cce_cluster_v3.demo:
        internal: https://192.168.0.61:5443
        container_network_cidr: 172.16.0.0/16
        kubernetes_svc_ip_range: 10.247.0.0/16
        kube_proxy_mode: iptables
        installed_addons: [demo-coredns, demo-everest]
      opentelekomcloud_cce_node_pool_v3.default: { k8s_tags: null }

  - name: update
    change: |
      resource "opentelekomcloud_cce_node_pool_v3" "default" {
        initial_node_count = 3
      }
    actions: { opentelekomcloud_cce_node_pool_v3.default: update }
    objects: { demo/workers: { spec.initialNodeCount: 3 } }

  - name: drift
    drift: { demo/workers: { spec.autoscaling: { enable: true, maxNodeCount: 5 } } }
    actions: { opentelekomcloud_cce_node_pool_v3.default: update }

deleted_with: { demo: {} }
