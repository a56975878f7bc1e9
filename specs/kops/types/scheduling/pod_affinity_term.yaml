description: Some pods, and what counts as near them.
fields:
  topology_key: { type: string, zero: always, description: The node label whose value is the same for nodes that are near each other. }
  label_selector: { type: label_selector, description: Picks the pods. }
  namespaces: { type: list<string>, description: The namespaces to look in. }
  namespace_selector: { type: label_selector, description: Picks more namespaces to look in. }

editions:
  v1_36:
    fields:
      match_label_keys: { type: list<string>, description: Labels in which those pods must agree with the one being placed. }
      mismatch_label_keys: { type: list<string>, description: Labels in which they must differ from it. }
