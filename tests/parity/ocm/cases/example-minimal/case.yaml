example: minimal
environment: { RHCS_URL: "{url}", RHCS_TOKEN_URL: "{token_url}", RHCS_TOKEN: "{token}" }

steps:
  - name: create
    objects:
      demo: { product.id: osd, cloud_provider.id: aws, region.id: us-east-1, proxy: null, properties: null }
      demo/worker: {}
      demo/extra: { instance_type: m5.xlarge, replicas: 2, aws: null }
    state:
      rhcs_cluster.demo:
        console_url: https://console.demo.example.com
        domain_prefix: demo
        version: openshift-v4.17.12
        compute_nodes: 4
        compute_machine_type: m5.xlarge
        availability_zones: [us-east-1a]
        aws_private_link: false
        ccs_enabled: false
        machine_cidr: 10.0.0.0/16
        service_cidr: 172.30.0.0/16
        pod_cidr: 10.128.0.0/14
        host_prefix: 23

  - name: update
    change: |
      resource "rhcs_machine_pool" "extra" {
        replicas = 3
      }
    actions: { rhcs_machine_pool.extra: update }
    objects: { demo/extra: { replicas: 3 } }

  - name: drift
    drift: { demo/extra: { replicas: 7 } }
    actions: { rhcs_machine_pool.extra: update }
