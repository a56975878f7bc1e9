use specform_constructs::Error;
use terraform_constructs_google::data_sources::container_aws_versions::ContainerAwsVersions;
use terraform_constructs_google::prelude::*;
use terraform_constructs_google::provider::Settings;
use terraform_constructs_google::resources::container_aws_node_pool::{self as pool, ContainerAwsNodePool, required};
use terraform_constructs_google::types::aws_encryption::required::AwsEncryption;

pub fn program(stack: &mut Stack) -> Result<(), Error> {
    stack.provider(Settings::new().with_project("demo").with_access_token("dummy"))?;
    let versions = stack.add("known", ContainerAwsVersions::new().with_location("us-west1"))?;
    let machines = pool::Config::new(required::Config {
        iam_instance_profile: "nodes".into(),
        config_encryption: AwsEncryption { kms_key_arn: "arn:aws:kms:us-east-1:123456789012:key/demo".into() }.into(),
    });
    let config = ContainerAwsNodePool::new(required::ContainerAwsNodePool {
        name: "workers".into(),
        cluster: "demo".into(),
        location: "us-west1".into(),
        subnet_id: "subnet-0123".into(),
        version: versions.valid_versions().at(0).into(),
        autoscaling: required::Autoscaling { min_node_count: 1.into(), max_node_count: 3.into() }.into(),
        max_pods_constraint: required::MaxPodsConstraint { max_pods_per_node: 110.into() }.into(),
        config: machines.into(),
    });
    let pool = stack.add("workers", config)?;
    stack.output("disk", pool.config().root_volume().size_gib())
}
