resource: machine_pool
id: "{namespace}/{name}"

lifecycle:
  paths: { item: "apis/cluster.x-k8s.io/v1beta2/namespaces/{namespace}/machinepools/{name}" }
  apply: { manager: "{provider.field_manager}", force: force_conflicts, wait_for: "{wait_for}" }
  timeouts: { create: "20m", update: "20m", delete: "20m" }
  create: { patch: "{item}", send: applied }
  read: { get: "{item}" }
  update: { patch: "{item}", send: applied }
  delete: { delete: "{item}", query: { propagationPolicy: Background } }

constants:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachinePool

fields:
  namespace: { type: string, required: true, immutable: true, api: metadata.namespace }
  name: { type: string, required: true, immutable: true, api: metadata.name, max_length: 253 }
  labels: { type: map<string>, api: metadata.labels }
  annotations: { type: map<string>, api: metadata.annotations }
  uid: { type: string, output: true, api: metadata.uid }
  spec:
    required: true
    fields:
      cluster_name: { type: string, required: true, min_length: 1, max_length: 63 }
      failure_domains: { type: list<string>, max_items: 100, min_length: 1, max_length: 256 }
      provider_id_list: { type: list<string>, api: providerIDList, max_items: 10000, min_length: 1, max_length: 512 }
      replicas: int
      template:
        required: true
        fields:
          metadata: metadata
          spec:
            required: true
            fields:
              bootstrap:
                required: true
                fields:
                  config_ref: config_ref
                  data_secret_name: { type: string, max_length: 253 }
              cluster_name: { type: string, required: true, min_length: 1, max_length: 63 }
              deletion: deletion
              failure_domain: { type: string, min_length: 1, max_length: 256 }
              infrastructure_ref: { type: config_ref, required: true }
              min_ready_seconds: { type: int, min: 0 }
              provider_id: { type: string, api: providerID, min_length: 1, max_length: 512 }
              readiness_gates:
                type: list
                min_items: 1
                max_items: 32
                key: condition_type
                fields:
                  condition_type:
                    type: string
                    required: true
                    min_length: 1
                    max_length: 316
                    pattern: '^([a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*/)?(([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9])$'
                  polarity: { values: [Positive, Negative] }
              taints: { type: list<taints>, min_items: 1, max_items: 64 }
              version: { type: string, min_length: 1, max_length: 256 }
  status: { type: machine_pool_status, output: true, volatile: true }
  force_conflicts:
    type: bool
    in: local
    description: "Takes fields over from other managers, where an apply would fail on a conflict."
  wait_for:
    type: list<string>
    in: local
    description: "Conditions in `status` that create and update wait for, such as `Ready` or `Paused=False`."
