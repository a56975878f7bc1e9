description: What a GKE on AWS cluster and its node pools both have.
include: deletion_policy
fields:
  project:
    type: string
    description: The Google Cloud project. Defaults to the provider's.
    computed: true
    immutable: true
    in: path
    equivalent: link
    default_from: "{provider.project}"
  location:
    type: string
    description: The Google Cloud region that manages it, such as `us-east4`.
    required: true
    immutable: true
    in: path
  annotations:
    type: map<string>
    description: Free-form notes for tools. Entries that others add are left alone.
    api: { read: annotations }
    own_entries: true
  effective_annotations:
    type: map<string>
    description: Every annotation on the object, whoever put it there.
    api: annotations
    combines: annotations
  uid: { type: string, output: true, description: An id that is never given to another object. }
  state: { type: string, output: true, volatile: true, description: "Where it is in its life, such as `RUNNING`." }
  reconciling: { type: bool, output: true, volatile: true, description: Whether a change is still being rolled out. }
  etag: { type: string, output: true, volatile: true, description: A checksum that changes whenever the object does. }
  create_time: { type: string, output: true, description: When it was created. }
  update_time: { type: string, output: true, volatile: true, description: When it was last changed. }
