description: The storage drivers.
fields:
  blob_driver_enabled: { type: bool, default: false, api: blobCSIDriver.enabled, description: Runs the driver for Blob Storage. }
  disk_driver_enabled: { type: bool, default: true, api: diskCSIDriver.enabled, if_missing: true, description: Runs the driver for disks. }
  file_driver_enabled: { type: bool, default: true, api: fileCSIDriver.enabled, if_missing: true, description: Runs the driver for Azure Files. }
  snapshot_controller_enabled: { type: bool, default: true, api: snapshotController.enabled, if_missing: true, description: Runs the controller for volumes' snapshots. }
