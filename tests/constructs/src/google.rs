use specform_constructs::Error;
use terraform_constructs_google::data_sources::container_engine_versions::ContainerEngineVersions;
use terraform_constructs_google::prelude::*;
use terraform_constructs_google::provider::Settings;
use terraform_constructs_google::resources::container_cluster::{self as cluster, ContainerCluster};
use terraform_constructs_google::resources::container_node_pool::{self as pool, ContainerNodePool};
use terraform_constructs_google::types::node_config::required::Taint;
use terraform_constructs_google::types::node_config::{NodeConfig, TaintEffect};

pub fn program(stack: &mut Stack) -> Result<(), Error> {
    stack.provider(Settings::new().with_project("demo").with_access_token("dummy"))?;
    let versions = stack.add("known", ContainerEngineVersions::new().with_location("us-west1"))?;
    let config = ContainerCluster::new(cluster::required::ContainerCluster { name: "demo".into() })
        .with_location("us-west1")
        .with_initial_node_count(1)
        .with_min_master_version(versions.release_channel_default_version().get("REGULAR"));
    let cluster = stack.add("demo", config)?;
    let pools = stack.for_each("pools", Set::<String>::from_iter(["batch", "web"]), |each| {
        let taint = Taint { key: "team".into(), value: each.value.into(), effect: TaintEffect::NoSchedule.into() };
        ContainerNodePool::new(pool::required::ContainerNodePool { cluster: cluster.id().into() })
            .with_name(each.key)
            .with_node_config(NodeConfig::new().with_machine_type("e2-medium").with_taint([taint]))
    })?;
    stack.output("ca", cluster.master_auth().cluster_ca_certificate())?;
    stack.output("disk", pools.get("web").node_config().disk_size_gb())
}
