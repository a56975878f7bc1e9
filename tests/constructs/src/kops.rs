use specform_constructs::Error;
use terraform_constructs_kops::ephemeral::kube_config::{self, KubeConfig};
use terraform_constructs_kops::prelude::*;
use terraform_constructs_kops::provider::{self, Settings};
use terraform_constructs_kops::resources::cluster::{self, Cluster};
use terraform_constructs_kops::resources::instance_group::{self, InstanceGroup};
use terraform_constructs_kops::types::cluster_cloud::{CloudProvider, CloudProviderAws};
use terraform_constructs_kops::types::cluster_network::required::Subnet;
use terraform_constructs_kops::types::etcd_cluster::EtcdCluster;
use terraform_constructs_kops::types::etcd_cluster::required::{self as etcd, Member};

pub fn program(stack: &mut Stack) -> Result<(), Error> {
    stack.provider(Settings::new(provider::required::Settings { state_store: "file://state".into() }))?;
    let stores = stack.local("stores", List::<String>::from_iter(["main", "events"]))?;
    let store = |name: Ref<String>| {
        EtcdCluster::new(etcd::EtcdCluster { name: name.into(), member: [Member { name: "a".into() }].into() })
    };
    let config = Cluster::new(cluster::required::Cluster {
        name: "dev.example.com".into(),
        cloud_provider: CloudProvider::new().with_aws(CloudProviderAws::new()).into(),
        subnet: [Subnet { name: "eu-west-1a".into() }].into(),
        etcd_cluster: stores.map(store).into(),
    });
    let cluster = stack.add("this", config)?;
    let config = InstanceGroup::new(instance_group::required::InstanceGroup {
        cluster_name: cluster.name().into(),
        name: "nodes".into(),
        role: "Node".into(),
    });
    stack.add("nodes", config.with_min_size(0).with_subnets(cluster.subnet().map(|subnet| subnet.name())))?;
    stack.add("admin", KubeConfig::new(kube_config::required::KubeConfig { cluster_name: cluster.name().into() }))?;
    stack.output("member", cluster.etcd_cluster().at(0).member().at(0).name())
}
