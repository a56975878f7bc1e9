description: One entry of a ConfigMap or Secret.
editions: v1_36
fields:
  name: { type: string, description: The object's name. }
  key: { type: string, required: true, zero: always, description: The entry's key. }
  optional: { type: bool, zero: exact, description: Lets the pod start without it. }
