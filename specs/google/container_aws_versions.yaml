data_source: container_aws_versions
description: The GKE on AWS versions and AWS regions that a Google Cloud region supports.
id: projects/{project}/locations/{location}/awsServerConfig

lifecycle:
  endpoint: container_aws
  headers:
    X-Goog-User-Project: { if: provider.user_project_override, value: "{provider.billing_project ?? project}" }

fields:
  project:
    type: string
    description: The Google Cloud project. Defaults to the provider's.
    in: path
    default_from: "{provider.project}"
  location:
    type: string
    description: The Google Cloud region. Defaults to the provider's region, or else its zone.
    in: path
    default_from: "{provider.region ?? provider.zone}"
  valid_versions:
    type: list<string>
    description: The versions that clusters and pools can run.
    output: true
    api: validVersions[].version
  supported_regions:
    type: list<string>
    description: The AWS regions that they can run in.
    output: true
    api: supportedAwsRegions
