description: Checks on what a node boots.
fields:
  enable_secure_boot: { type: bool, default: false, description: Boots only signed software. }
  enable_integrity_monitoring: { type: bool, default: true, description: Compares each boot with the first. }
