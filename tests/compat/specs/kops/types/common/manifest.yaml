description: What every manifest's resource has.
constants: { apiVersion: kops.k8s.io/v1alpha2 }
fields:
  annotations: { type: map<string>, api: metadata.annotations, description: Free-form notes on the manifest. }
  revision:
    type: int
    description: 1 at first, and one more with each change. Put it in the `keepers` of a `kops_cluster_updater`.
    role: revision
