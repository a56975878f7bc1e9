description: A way to get secrets from Secret Manager into the cluster.
include: switch
fields:
  rotation_config:
    description: Fetches new versions of the secrets.
    computed: true
    include: switch
    fields:
      rotation_interval: { type: string, computed: true, description: "How often, such as `120s`." }
