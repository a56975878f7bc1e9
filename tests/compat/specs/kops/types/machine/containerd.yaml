description: Settings for containerd.
fields:
  version: { type: string, zero: exact, description: Its release. }
  skip_install: { type: bool, description: Uses the one that the image has. }
  address: { type: string, zero: exact, description: The path of its socket. }
  root: { type: string, zero: exact, description: The folder for its lasting data. }
  state: { type: string, zero: exact, description: The folder for its temporary data. }
  log_level: { type: string, zero: exact, description: "How much it logs, such as `warn`." }
  config_override: { type: string, zero: exact, description: "A whole configuration file, in place of the one that kOps writes." }
  registry_mirrors:
    type: list<keyed_strings>
    description: The URLs of mirrors, with the registry as the key.
    keyed_by: key
    unwrap: value
  packages: packages

  runc:
    description: The runc that it uses.
    fields:
      version: { type: string, zero: exact, description: Its release. }
      packages: packages

  nvidia_gpu:
    description: Support for NVIDIA GPUs.
    api: nvidiaGPU
    fields:
      enabled: { type: bool, zero: exact, description: Installs the driver and runtime on machines that have one. }
      driver_package: { type: string, api: package, description: The package that holds the driver. }
