steps:
  - name: create
    objects:
      bare: { additional_trust_bundle: dummy bundle, proxy: null, api.listening: external }
      bare/worker: {}
      bare/late: { autoscaling: { min_replicas: 0, max_replicas: 4 }, labels: { empty: "", peer: bare } }
      late: { proxy: { http_proxy: "http://proxy.example:3128" }, properties: { peer: bare } }
      late/worker: {}

  - name: OCM adds a property, which plans nothing
    drift: { late: { properties.added: by-ocm } }
    objects: { late: { properties.added: by-ocm } }

  - name: the property goes again
    drift: { late: { properties.added: null } }
    objects: { late: { properties.added: null } }

# Empty and unset look the same in the API.
import:
  rhcs_cluster.bare: [aws_subnet_ids, proxy]
  rhcs_machine_pool.late: [aws_tags, aws_additional_security_group_ids]
