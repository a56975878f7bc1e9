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

editions:
  v1_36:
    fields:
      sandbox_image: { type: string, zero: exact, description: The pause image. }
      se_linux_enabled: { type: bool, api: selinuxEnabled, description: Labels containers for SELinux. }
      install_cri_ctl: { type: bool, description: Installs `crictl`. }
      install_nerd_ctl: { type: bool, description: Installs `nerdctl`. }
      use_ecr_credentials_for_mirrors: { type: bool, api: useECRCredentialsForMirrors, description: Signs in to mirrors that are in ECR. }
      config_additions:
        type: list
        description: Settings to add to the configuration file that kOps writes.
        keyed_by: key
        unwrap: value
        fields:
          key: { type: string, required: true, zero: always, description: The setting's dotted path. }
          value: { type: int_or_string, required: true, description: Its value. }
      nri:
        description: The interface for plugins that adjust containers.
        fields:
          enabled: { type: bool, zero: exact, description: Turns it on. }
          plugin_registration_timeout: { type: duration, description: How long a plugin may take to register. }
          plugin_request_timeout: { type: duration, description: How long it may take to answer. }
      g_visor:
        description: The gVisor sandbox.
        api: gvisor
        fields:
          enabled: { type: bool, zero: exact, description: Installs it. }
          platform: { type: string, description: "`systrap` or `kvm`." }
      nvidia_gpu:
        fields:
          device_plugin_image: { type: string, api: image, description: A replacement for the device plugin's image. }
          dcgm_exporter:
            description: The exporter of GPU metrics.
            fields:
              enabled: { type: bool, description: Installs it. }
