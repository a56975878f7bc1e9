description: What every part of a cluster has.
include: regional
fields:
  cluster_name:
    type: string
    description: The cluster's name.
    required: true
    immutable: true
    in: path
    max_length: 100
    pattern: ^[0-9A-Za-z][0-9A-Za-z_-]*$
