description: Creates an HCP pool. A version's id ends in the cluster's channel group, unless that is `stable`.
steps:
  - post: "{pools}?fetchUserTagsOnly=true"
    send: object
    body: { version.id: "{extract(release, '^(.*?)(?:-stable)?$')}" }
