description: Some pods, and what counts as near them.
fields:
  topology_key: { type: string, zero: always, description: The node label whose value is the same for nodes that are near each other. }
  label_selector: { type: label_selector, description: Picks the pods. }
  namespaces: { type: list<string>, description: The namespaces to look in. }
  namespace_selector: { type: label_selector, description: Picks more namespaces to look in. }
