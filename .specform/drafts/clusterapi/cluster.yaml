resource: cluster
id: "{namespace}/{name}"

lifecycle:
  paths: { item: "apis/cluster.x-k8s.io/v1beta2/namespaces/{namespace}/clusters/{name}" }
  apply: { manager: "{provider.field_manager}", force: force_conflicts, wait_for: "{wait_for}" }
  timeouts: { create: "20m", update: "20m", delete: "20m" }
  create: { patch: "{item}", send: applied }
  read: { get: "{item}" }
  update: { patch: "{item}", send: applied }
  delete: { delete: "{item}", query: { propagationPolicy: Background } }

constants:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster

fields:
  namespace: { type: string, required: true, immutable: true, api: metadata.namespace }
  name: { type: string, required: true, immutable: true, api: metadata.name, max_length: 253 }
  labels: { type: map<string>, api: metadata.labels }
  annotations: { type: map<string>, api: metadata.annotations }
  uid: { type: string, output: true, api: metadata.uid }
  spec: { type: cluster_spec, required: true }
  status:
    output: true
    volatile: true
    fields:
      conditions:
        type: list
        fields:
          last_transition_time: string
          message: string
          observed_generation: int
          reason: string
          status: string
          type: string
      control_plane: control_plane
      deprecated:
        fields:
          v1beta1:
            fields:
              conditions:
                type: list
                fields:
                  last_transition_time: string
                  message: string
                  reason: string
                  severity: string
                  status: string
                  type: string
              failure_message: string
              failure_reason: string
      failure_domains:
        type: list
        fields:
          attributes: map<string>
          control_plane: bool
          name: string
      initialization:
        fields:
          control_plane_initialized: bool
          infrastructure_provisioned: bool
      observed_generation: int
      phase: string
      workers: control_plane
  force_conflicts:
    type: bool
    in: local
    description: "Takes fields over from other managers, where an apply would fail on a conflict."
  wait_for:
    type: list<string>
    in: local
    description: "Conditions in `status` that create and update wait for, such as `Ready` or `Paused=False`."
