description: The arguments that steps/lookup.yaml reads.
include: regional
fields:
  id: { type: string, computed: true, api: metadata.uid, description: The id to look for. }
  name: { type: string, computed: true, api: metadata.name, description: The name to look for. }
rules:
  - exactly_one_of: [id, name]
