description: Deletes a ROSA cluster, and waits for it to go.
steps:
  - { delete: "clusters/{id}", timeout: 20m }
  - if: not disable_waiting_in_destroy
    get: clusters/{id}
    ignore: 404
    until: status() == 404
    interval: 30s
    timeout: "{destroy_timeout ?? 60}m"
