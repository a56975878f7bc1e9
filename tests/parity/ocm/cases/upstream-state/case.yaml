steps:
  - name: create
    objects: { on-aws: {}, on-aws/worker: {}, on-aws/spread: { replicas: 3 }, on-gcp: {}, on-gcp/worker: {} }

  - name: state as upstream writes it
    upstream_state:
      rhcs_cluster.aws: { properties: {}, ccs_enabled: false, aws_private_link: false, wait: null, proxy: null }
      # Upstream reads true where there is no `aws` object.
      rhcs_cluster.gcp:
        properties: {}
        ccs_enabled: false
        aws_private_link: true
        api_url: ""
        console_url: ""
        proxy: { http_proxy: "http://proxy.example:3128", https_proxy: "", no_proxy: null, additional_trust_bundle: null }
      rhcs_machine_pool.spread:
        availability_zone: ""
        subnet_id: ""
        subnet_ids: []
        multi_availability_zone: true
        ignore_deletion_error: false
        autoscaling_enabled: null
        use_spot_instances: null

  - name: update from that state
    change: |
      resource "rhcs_cluster" "gcp" {
        compute_nodes = 5
      }
      resource "rhcs_machine_pool" "spread" {
        replicas = 6
      }
    actions: { rhcs_cluster.gcp: update, rhcs_machine_pool.spread: update }
    objects: { on-gcp: { nodes.compute: 5 }, on-aws/spread: { replicas: 6 } }

  - name: drift
    drift: { on-aws/spread: { labels: { added: by-hand } } }
    actions: { rhcs_machine_pool.spread: update }
