//! A CCE cluster with a node pool for each entry of a map. by-hand/main.tf says the same in HCL.

use otc::prelude::*;
use otc::provider::Settings;
use otc::resources::cce_cluster_v3::{self as cluster, CceClusterV3, KubeProxyMode};
use otc::resources::cce_node_pool_v3::{self as pool, CceNodePoolV3};
use otc::types::node_template::required::{DataVolumes, RootVolume};
use specform_constructs::Error;

pub struct Platform {
    pub cluster: Ref<CceClusterV3>,
    pub pools: Ref<Map<CceNodePoolV3>>,
}

/// `name` is the cluster's name in Terraform.
pub fn add_platform(stack: &mut Stack, name: &str) -> Result<Platform, Error> {
    stack.provider(Settings::new())?;
    let vpc = stack.variable("vpc_id", Variable::<String>::new())?;
    let subnet = stack.variable("subnet_id", Variable::<String>::new())?;
    let sizes = Variable::<Map<i64>>::new().with_default([("batch", 1), ("web", 2)]);
    let sizes = stack.variable("pools", sizes.with_description("The number of nodes in each pool."))?;

    let config = CceClusterV3::new(cluster::required::CceClusterV3 {
        name: "demo".into(),
        cluster_type: "VirtualMachine".into(),
        flavor_id: "cce.s1.small".into(),
        vpc_id: vpc.into(),
        subnet_id: subnet.into(),
        container_network_type: "overlay_l2".into(),
    })
    .with_description("Written in Rust, where ${this} is only text.")
    .with_kube_proxy_mode(KubeProxyMode::Ipvs)
    .with_timeouts(cluster::Timeouts::new().with_create("45m"));
    let cluster = stack.add(name, config)?;

    let pools = stack.for_each("pools", sizes, |each| {
        let config = CceNodePoolV3::new(pool::required::CceNodePoolV3 {
            cluster_id: cluster.id().into(),
            name: text![cluster.name(), "-", &each.key],
            flavor: "s3.large.2".into(),
            initial_node_count: each.value.into(),
            root_volume: RootVolume { size: 40.into(), volumetype: "SSD".into() }.into(),
            data_volumes: [DataVolumes { size: 100.into(), volumetype: "SSD".into() }].into(),
        })
        .with_key_pair("demo-key")
        .with_k8s_tags([("example.com/pool", each.key)]);
        Resource::new(config).ignore_changes(|pool| pool.initial_node_count())
    })?;

    stack.output("api_server", cluster.certificate_clusters().at(0).server())?;
    stack.output("web_disk", text![pools.get("web").root_volume().size(), " GB"])?;
    stack.output("pool_names", pools.map(|pool| pool.name()))?;
    Ok(Platform { cluster, pools })
}
