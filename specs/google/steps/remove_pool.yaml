description: Deletes an inline pool.
steps:
  - delete: "{id}/nodePools/{name}"
