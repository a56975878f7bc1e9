example: full
environment:
  TF_VAR_url: "{url}"
  TF_VAR_token_url: "{token_url}"
  TF_VAR_client_id: parity-client
  TF_VAR_client_secret: parity-client-secret

steps:
  - name: create
    objects:
      payments-prod: { aws.secret_access_key: placeholder-secret, api.listening: internal, nodes.compute: 3 }
      payments-prod/worker: {}
      payments-prod/services: { replicas: 6, aws.tags: { cost-center: "4711" } }
      payments-prod/batch: { availability_zones: [eu-central-1a], aws.spot_market_options.max_price: 0.25 }
      payments-prod/cache: { availability_zones: [eu-central-1b] }

  - name: update
    change: |
      resource "rhcs_cluster" "payments" {
        compute_nodes = 6
      }
      resource "rhcs_machine_pool" "batch" {
        max_replicas = 12
        taints       = null
      }
    actions: { rhcs_cluster.payments: update, rhcs_machine_pool.batch: update }
    objects:
      payments-prod: { nodes.compute: 6 }
      payments-prod/batch: { autoscaling.max_replicas: 12, taints: null }

  - name: drift
    drift: { payments-prod/services: { labels: null }, payments-prod/cache: null }
    actions: { rhcs_machine_pool.services: update, rhcs_machine_pool.cache: create }

import:
  rhcs_cluster.payments: [aws_account_id, aws_access_key_id, aws_secret_access_key, proxy, wait]
  rhcs_machine_pool.batch: [ignore_deletion_error]
