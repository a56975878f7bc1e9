description: How the original treats its other resources. The types for AKS have no such settings.
fields:
  api_management: { fields: { purge_soft_delete_on_destroy: bool, recover_soft_deleted: bool } }
  app_configuration: { fields: { purge_soft_delete_on_destroy: bool, recover_soft_deleted: bool } }
  application_insights: { fields: { disable_generated_rule: bool } }
  cognitive_account: { fields: { purge_soft_delete_on_destroy: bool } }
  databricks_workspace: { fields: { force_delete: bool } }
  key_vault:
    fields:
      purge_soft_delete_on_destroy: bool
      purge_soft_deleted_certificates_on_destroy: bool
      purge_soft_deleted_hardware_security_module_keys_on_destroy: bool
      purge_soft_deleted_hardware_security_modules_on_destroy: bool
      purge_soft_deleted_keys_on_destroy: bool
      purge_soft_deleted_secrets_on_destroy: bool
      recover_soft_deleted_certificates: bool
      recover_soft_deleted_hardware_security_module_keys: bool
      recover_soft_deleted_key_vaults: bool
      recover_soft_deleted_keys: bool
      recover_soft_deleted_secrets: bool
  log_analytics_workspace: { fields: { permanently_delete_on_destroy: bool } }
  machine_learning: { fields: { purge_soft_deleted_workspace_on_destroy: bool } }
  managed_disk: { fields: { expand_without_downtime: bool } }
  netapp: { fields: { delete_backups_on_backup_vault_destroy: bool, prevent_volume_destruction: bool } }
  postgresql_flexible_server: { fields: { restart_server_on_configuration_value_change: bool } }
  recovery_service:
    fields:
      purge_protected_items_from_vault_on_destroy: bool
      vm_backup_stop_protection_and_retain_data_on_destroy: bool
      vm_backup_suspend_protection_and_retain_data_on_destroy: bool
  recovery_services_vaults: { fields: { recover_soft_deleted_backup_protected_vm: bool } }
  resource_group: { fields: { prevent_deletion_if_contains_resources: bool } }
  storage: { fields: { data_plane_available: bool } }
  subscription: { fields: { prevent_cancellation_on_destroy: bool } }
  template_deployment: { fields: { delete_nested_items_during_deletion: bool } }
  virtual_machine:
    fields:
      delete_os_disk_on_deletion: bool
      detach_implicit_data_disk_on_deletion: bool
      graceful_shutdown: bool
      skip_shutdown_and_force_delete: bool
  virtual_machine_scale_set:
    fields:
      force_delete: bool
      reimage_on_manual_upgrade: bool
      roll_instances_when_required: bool
      scale_to_zero_before_deletion: bool
