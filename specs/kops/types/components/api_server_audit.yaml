description: The API server's audit log.
defaults:
  bool: { zero: exact }
  int: { zero: exact }
fields:
  audit_policy_file: { type: string, description: The file that says which requests are audited. }
  audit_dynamic_configuration: { type: bool, description: "Lets API objects configure auditing, in old releases." }
  audit_log_path: { type: string, zero: exact, description: The audit log's file; `-` is standard output. }
  audit_log_format: { type: string, zero: exact, description: "`json` or `legacy`." }
  audit_log_max_size: { type: int, description: The size in MB at which it is rotated. }
  audit_log_max_age: { type: int, description: The days that old files are kept. }
  audit_log_max_backups: { type: int, description: How many old files are kept. }
  audit_webhook_config_file: { type: string, description: The kubeconfig of a service that receives audit events. }
  audit_webhook_mode: { type: string, description: "`batch`, or `blocking` to hold each request until its event is sent." }
  audit_webhook_initial_backoff: { type: duration, description: The pause before a failed delivery is first retried. }
  audit_webhook_batch_buffer_size: { type: int, description: How many events may wait. }
  audit_webhook_batch_max_size: { type: int, description: The most events in a batch. }
  audit_webhook_batch_max_wait: { type: duration, description: How long a batch waits to fill. }
  audit_webhook_batch_throttle_enable:
    type: bool
    description: Limits the rate of batches.
    editions: { v1_36: { type: nullable_bool, unwrap: value } }
  audit_webhook_batch_throttle_qps: { type: quantity, description: The most batches per second. }
  audit_webhook_batch_throttle_burst: { type: int, description: How far a burst may exceed that. }
