apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: { name: volumes.example.com }
spec:
  group: example.com
  names: { kind: Volume, plural: volumes }
  scope: Namespaced
  versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec:
              type: object
              required: [zone]
              x-kubernetes-validations:
                - rule: self.zone == oldSelf.zone && has(self.encrypted) == has(oldSelf.encrypted)
              properties:
                zone: { type: string }
                encrypted: { type: boolean }
                source: { type: string, x-kubernetes-validations: [{ rule: self == oldSelf }] }
                size:
                  x-kubernetes-int-or-string: true
                  pattern: ^[0-9]+(([KMGTPE]i)|[numkMGTPE])?$
                extra: { type: object, x-kubernetes-preserve-unknown-fields: true }
