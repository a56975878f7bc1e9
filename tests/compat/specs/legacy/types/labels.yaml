fields:
  labels: { type: map<string>, api: { read: labels }, own_entries: true }
  managed_labels: { type: map<string>, api: { read: labels }, merges: ["{provider.default_labels}", "{labels}"] }
  all_labels: { type: map<string>, api: labels, combines: managed_labels }
