description: A systemd unit or a container that runs as a machine starts.
fields:
  name: { type: string, description: The unit's name. }
  roles:
    type: list<string>
    description: The roles whose machines run it. Unset means all.
    editions: { v1_36: { aliases: { Master: ControlPlane }, translate: { ControlPlane: Master } } }
  before: { type: list<string>, description: Units that wait for it. }
  requires: { type: list<string>, description: Units that it needs. }
  manifest: { type: string, description: "The lines of its `[Service]` section." }
  use_raw_manifest: { type: bool, description: Takes `manifest` as the whole unit file. }

  exec_container:
    description: A container to run in place of `manifest`.
    fields:
      image: { type: string, required: true, description: Its image. }
      command: { type: list<string>, description: The command and its arguments. }
      environment: { type: map<string>, description: Its environment variables. }
