data_source: container_engine_versions
description: The GKE versions that a region or zone offers.
id: projects/{project ?? provider.project}/locations/{location ?? provider.region ?? provider.zone}/serverConfig
hooks: { flatten: "versions::filter" }

lifecycle:
  headers:
    X-Goog-User-Project: { if: provider.user_project_override, value: "{provider.billing_project ?? project ?? provider.project}" }

fields:
  project: { type: string, in: path, description: The Google Cloud project. Defaults to the provider's. }
  location: { type: string, in: path, description: "The region or zone. Defaults to the provider's region, or else its zone." }
  version_prefix:
    type: string
    description: Keeps only versions that start with this. End it with a dot, as in `1.33.`, so that `1.3` does not match `1.33`.
    in: local

  valid_master_versions: { type: list<string>, output: true, by_hook: read, description: "The versions for control planes, newest first." }
  valid_node_versions: { type: list<string>, output: true, by_hook: read, description: "The versions for nodes, newest first." }
  latest_master_version: { type: string, value: "{valid_master_versions.0}", unset_is_zero: false, description: The newest for control planes. }
  latest_node_version: { type: string, value: "{valid_node_versions.0}", unset_is_zero: false, description: The newest for nodes. }
  default_cluster_version: { type: string, output: true, description: "The version that new clusters get, whatever the prefix." }
  release_channel_latest_version:
    type: map<string>
    description: The newest version in each release channel.
    output: true
    by_hook: read
  release_channel_default_version:
    type: map<string>
    description: The version that new clusters get in each channel, whatever the prefix.
    output: true
    by_hook: read
  release_channel_upgrade_target_version:
    type: map<string>
    description: The version that each channel upgrades clusters to, whatever the prefix.
    output: true
    by_hook: read
