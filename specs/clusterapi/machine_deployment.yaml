resource: machine_deployment
description: A group of worker machines that are rolled over one by one when their template changes.
id: "{namespace}/{name}"

lifecycle:
  paths: { item: "apis/cluster.x-k8s.io/v1beta2/namespaces/{namespace}/machinedeployments/{name}" }
  apply: { manager: "{provider.field_manager}", force: force_conflicts, wait_for: "{wait_for}" }
  timeouts: { create: "20m", update: "20m", delete: "20m" }
  create: { patch: "{item}", send: applied }
  read: { get: "{item}" }
  update: { patch: "{item}", send: applied }
  delete: { delete: "{item}", query: { propagationPolicy: Background } }

constants:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineDeployment

fields:
  namespace: { type: string, required: true, immutable: true, api: metadata.namespace }
  name: { type: string, required: true, immutable: true, api: metadata.name, max_length: 253 }
  labels: { type: map<string>, api: metadata.labels }
  annotations: { type: map<string>, api: metadata.annotations }
  uid: { type: string, output: true, api: metadata.uid }
  spec: { type: machine_deployment_spec, required: true }
  status:
    output: true
    volatile: true
    fields:
      available_replicas: int
      conditions:
        type: list
        fields:
          last_transition_time: string
          message: string
          observed_generation: int
          reason: string
          status: string
          type: string
      deprecated:
        fields:
          v1beta1:
            fields:
              available_replicas: int
              conditions:
                type: list
                fields:
                  last_transition_time: string
                  message: string
                  reason: string
                  severity: string
                  status: string
                  type: string
              ready_replicas: int
              unavailable_replicas: int
              updated_replicas: int
      observed_generation: int
      phase: string
      ready_replicas: int
      replicas: int
      selector: string
      up_to_date_replicas: int
      versions:
        type: list
        fields:
          replicas: int
          version: string
  force_conflicts:
    type: bool
    in: local
    description: "Takes fields over from other managers, where an apply would fail on a conflict."
  wait_for:
    type: list<string>
    in: local
    description: "Conditions in `status` that create and update wait for, such as `Ready` or `Paused=False`."
