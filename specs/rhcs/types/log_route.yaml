description: Which of a control plane's logs go where.
fields:
  s3:
    description: An S3 bucket to send logs to.
    fields:
      bucket_name: { type: string, required: true, min_length: 1, description: The bucket's name. }
      bucket_prefix: { type: string, computed: true, if_missing: "", description: What the objects' keys start with. }
  cloudwatch: cloudwatch
  applications: { type: list<string>, default: [], if_missing: [], description: The applications whose logs are sent. }
  groups:
    type: list
    description: Red Hat's groups of applications whose logs are sent.
    computed: true
    key: id
    zero: exact
    if_missing: []
    fields:
      id: { type: string, required: true, description: "The group, such as `api`." }
      version: { type: string, computed: true, description: Its version. }
