# Two definitions among other documents.
---
apiVersion: v1
kind: Namespace
metadata: { name: garden }
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
spec:
  group: garden.example
  names: { kind: FlowerBed, plural: flowerbeds }
  scope: Namespaced
  versions:
    - { name: v1beta1, served: true, storage: false }
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          required: [spec]
          properties:
            metadata: { type: object }
            spec:
              type: object
              required: [soil]
              properties:
                soil: { type: string, x-kubernetes-validations: [{ rule: self == oldSelf }] }
                rows: { type: integer, default: 1 }
                water: { x-kubernetes-int-or-string: true, anyOf: [{ type: integer }, { type: string }] }
                extra: { type: object, x-kubernetes-preserve-unknown-fields: true }
            status: { type: object, properties: { blooming: { type: boolean } } }
---
apiVersion: apiextensions.k8s.io/v1beta1
kind: CustomResourceDefinition
spec:
  group: garden.example
  names: { kind: Shed, plural: sheds }
  scope: Cluster
  version: v1
