use specform_constructs::Error;
use terraform_constructs_rhcs::prelude::*;
use terraform_constructs_rhcs::provider::Settings;
use terraform_constructs_rhcs::resources::cluster::{self, Cluster};
use terraform_constructs_rhcs::resources::machine_pool::{self, MachinePool};

pub fn program(stack: &mut Stack) -> Result<(), Error> {
    stack.provider(Settings::new().with_url("http://127.0.0.1:9").with_token("dummy"))?;
    let config = Cluster::new(cluster::required::Cluster {
        name: "demo".into(),
        product: "osd".into(),
        cloud_provider: "aws".into(),
        cloud_region: "us-east-1".into(),
    });
    let cluster = stack.add("demo", config.with_properties([("team", "web")]))?;
    let pools = stack.count("extra", 2, |index| {
        MachinePool::new(machine_pool::required::MachinePool {
            cluster: cluster.id().into(),
            name: text!["extra-", index],
            machine_type: "m5.xlarge".into(),
        })
        .with_replicas(2)
    })?;
    stack.output("console", text![cluster.console_url(), "/pools/", pools.at(0).name()])
}
