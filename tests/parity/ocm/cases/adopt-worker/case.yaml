steps:
  - name: create
    objects:
      a-rather-long-cluster-name: { aws: null, proxy: { https_proxy: "http://secure.example:3128" } }
      a-rather-long-cluster-name/worker: { replicas: 5, labels: { tier: default } }
    state:
      rhcs_cluster.lab: { aws_private_link: null, compute_machine_type: custom-4-16384, multi_az: false }
      rhcs_machine_pool.worker: { id: worker, availability_zone: europe-west4-a, disk_size: null }

  - name: update, while computed attributes that would replace are unset
    change: |
      resource "rhcs_cluster" "lab" {
        compute_nodes = 5
      }
      resource "rhcs_machine_pool" "worker" {
        labels = null
      }
    actions: { rhcs_cluster.lab: update, rhcs_machine_pool.worker: update }
    objects:
      a-rather-long-cluster-name: { nodes.compute: 5 }
      a-rather-long-cluster-name/worker: { labels: null }

  - name: drift
    drift:
      a-rather-long-cluster-name/worker: { replicas: 2 }
    actions: { rhcs_machine_pool.worker: update }
