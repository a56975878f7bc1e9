steps:
  - name: create
    objects:
      shop-production-europe:
        domain_prefix: shop
        product.id: osd
        cloud_provider.id: aws
        region.id: eu-west-1
        version.id: openshift-v4.16.3
        multi_az: true
        nodes.availability_zones: [eu-west-1c, eu-west-1a, eu-west-1b]
        nodes.compute: 6
        nodes.compute_machine_type.id: m6i.xlarge
        ccs.enabled: true
        api.listening: internal
        aws.account_id: "012345678901"
        aws.access_key_id: dummy-key-id
        aws.secret_access_key: dummy-key
        aws.private_link: true
        aws.subnet_ids: [subnet-c, subnet-a, subnet-b]
        aws.additional_compute_security_group_ids: [sg-compute-2, sg-compute-1]
        aws.additional_infra_security_group_ids: [sg-infra]
        aws.additional_control_plane_security_group_ids: [sg-control]
        network.machine_cidr: 10.40.0.0/16
        network.service_cidr: 172.31.0.0/16
        network.pod_cidr: 10.132.0.0/14
        network.host_prefix: 24
        proxy.http_proxy: http://plain.example:3128
        proxy.https_proxy: http://secure.example:3128
        proxy.no_proxy: .example,10.40.0.0/16
        additional_trust_bundle: "dummy bundle\n"
        properties: { owner: shop, example.com/note: 'naïve "text"' }
      shop-production-europe/worker: { replicas: 6 }
      shop-production-europe/spread:
        instance_type: r5.xlarge
        replicas: 3
        availability_zones: [eu-west-1c, eu-west-1a, eu-west-1b]
        root_volume.aws.size: 2048
        aws: { additional_security_group_ids: [sg-pool], tags: { team: shop } }
        labels: { tier: web, stage: prod }
        taints: [{ key: tier, value: web, effect: NoSchedule }, { key: drain, value: soon, effect: NoExecute }]
      shop-production-europe/spot:
        instance_type: c5.2xlarge
        subnets: [subnet-a]
        autoscaling: { min_replicas: 0, max_replicas: 4 }
        aws: { spot_market_options: { max_price: 0.1 } }
        labels: { tier: batch }
        taints: [{ key: spot, value: "true", effect: PreferNoSchedule }]
      shop-production-europe/zonal:
        replicas: 0
        availability_zones: [eu-west-1b]
        aws: { spot_market_options: {} }
      shop-production-europe/first-zone:
        replicas: 1
        availability_zones: [eu-west-1c]
        aws: null
    state:
      rhcs_cluster.shop:
        state: ready
        api_url: https://api.shop.example.com:6443
        console_url: https://console.shop.example.com
      rhcs_machine_pool.spread:
        id: spread
        availability_zone: null
        subnet_id: null
        availability_zones: [eu-west-1c, eu-west-1a, eu-west-1b]
        subnet_ids: [subnet-c, subnet-a, subnet-b]
        ignore_deletion_error: false
      rhcs_machine_pool.spot:
        availability_zone: eu-west-1a
        multi_availability_zone: false
        availability_zones: null
        subnet_ids: null
        disk_size: 300
        aws_tags: null
      rhcs_machine_pool.zonal: { subnet_id: subnet-b }

  - name: update everything that can be
    change: |
      resource "rhcs_cluster" "shop" {
        compute_nodes = 9
      }
      resource "rhcs_machine_pool" "spread" {
        replicas = 6
        labels   = { tier = "api" }
        taints   = [{ key = "drain", value = "later", schedule_type = "PreferNoSchedule" }]
      }
      resource "rhcs_machine_pool" "spot" {
        min_replicas = 1
        max_replicas = 8
      }
      resource "rhcs_machine_pool" "zonal" {
        replicas            = null
        autoscaling_enabled = true
        min_replicas        = 0
        max_replicas        = 2
      }
    actions:
      rhcs_cluster.shop: update
      rhcs_machine_pool.spread: update
      rhcs_machine_pool.spot: update
      rhcs_machine_pool.zonal: update
    objects:
      shop-production-europe: { nodes.compute: 9 }
      shop-production-europe/spread:
        replicas: 6
        labels: { tier: api }
        taints: [{ key: drain, value: later, effect: PreferNoSchedule }]
      shop-production-europe/spot: { autoscaling: { min_replicas: 1, max_replicas: 8 } }
      shop-production-europe/zonal: { replicas: null, autoscaling: { min_replicas: 0, max_replicas: 2 } }

  - name: clear the last label and taint, stop autoscaling, change local settings
    change: |
      resource "rhcs_cluster" "shop" {
        wait = null
      }
      resource "rhcs_machine_pool" "spot" {
        autoscaling_enabled   = null
        min_replicas          = null
        max_replicas          = null
        replicas              = 0
        labels                = null
        taints                = null
        ignore_deletion_error = null
      }
    actions: { rhcs_cluster.shop: update, rhcs_machine_pool.spot: update }
    objects:
      shop-production-europe/spot: { autoscaling: null, replicas: 0, labels: null, taints: null }

  - name: drift
    drift:
      shop-production-europe: { nodes.compute: 3 }
      shop-production-europe/spread: { labels: { tier: other, added: by-hand }, taints: null }
      shop-production-europe/spot: { replicas: null, autoscaling: { min_replicas: 1, max_replicas: 2 } }
      shop-production-europe/zonal: { autoscaling.max_replicas: 20 }
      shop-production-europe/first-zone: null
    actions:
      rhcs_cluster.shop: update
      rhcs_machine_pool.spread: update
      rhcs_machine_pool.spot: update
      rhcs_machine_pool.zonal: update
      rhcs_machine_pool.first_zone: create

import:
  # The trust bundle in `proxy` comes back as REDACTED.
  rhcs_cluster.shop: [aws_account_id, aws_access_key_id, aws_secret_access_key, proxy]
  # False and unset look the same in the API.
  rhcs_machine_pool.first_zone: [autoscaling_enabled, use_spot_instances]
