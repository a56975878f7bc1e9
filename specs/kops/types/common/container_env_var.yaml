description: An environment variable whose value may come from elsewhere in Kubernetes.
editions: v1_36
include: env_var
fields:
  value_from:
    description: Where the value comes from, given as one block.
    fields:
      config_map_key_ref: { type: key_selector, description: An entry of a ConfigMap. }
      secret_key_ref: { type: key_selector, description: An entry of a Secret. }
      field_ref:
        description: A field of the pod.
        fields:
          field_path: { type: string, required: true, zero: always, description: "Its path, such as `metadata.name`." }
          api_version: { type: string, description: The API version that the path is written for. }
      resource_field_ref:
        description: A request or limit of a container.
        fields:
          resource: { type: string, required: true, zero: always, description: "Which one, such as `limits.cpu`." }
          container_name: { type: string, description: The container. }
      file_key_ref:
        description: A line of a file in one of the pod's volumes.
        fields:
          volume_name: { type: string, zero: always, description: The volume. }
          path: { type: string, zero: always, description: The file's path in it. }
          key: { type: string, required: true, zero: always, description: The name that the line sets. }
          optional: { type: bool, zero: exact, description: Lets the pod start without it. }
