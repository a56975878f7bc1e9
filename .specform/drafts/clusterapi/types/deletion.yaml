fields:
  node_deletion_timeout_seconds: { type: int, min: 0 }
  node_drain_timeout_seconds: { type: int, min: 0 }
  node_volume_detach_timeout_seconds: { type: int, min: 0 }
