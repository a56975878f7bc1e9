description: Creates a pool. A cluster that has become busy answers 403, and gets one more chance.
steps:
  - { post: "{pools}", ignore: 403 }
  - { if: not set(id), use: await_cluster }
  - { if: not set(id), post: "{pools}" }
