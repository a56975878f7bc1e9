//! The providers in `specs/` compile with their hooks, and apply and destroy one of their examples on the mock.

use std::fs;
use std::sync::LazyLock;

use specform::mock::{Mock, Options};
use specform::model::Project;
use specform::workspace::Workspace;
use specform_tests::{Terraform, built, root};
use tempfile::TempDir;
use walkdir::WalkDir;

static SHIPPED: LazyLock<Project> = LazyLock::new(|| Workspace::new(root()).check().unwrap());

/// `example` is a file in the provider's `examples/`, and `settings` are lines to add to its block.
fn applies_and_destroys(name: &str, example: &str, settings: &str) {
    let Some(terraform) = Terraform::shipped(name) else { return };
    let provider = SHIPPED.providers.iter().find(|provider| provider.name == name).unwrap();
    let store = TempDir::new().unwrap();
    let mock = Mock::start(provider, &Options { store: Some(store.path().into()), ..Options::default() }).unwrap();
    let files = || WalkDir::new(&store).into_iter().flatten().filter(|entry| entry.file_type().is_file()).count();
    let stored = || mock.objects().len() + files();

    terraform.write("provider.tf", &mock.provider_block().replacen("{\n", &format!("{{\n{settings}\n"), 1));
    terraform.config(&fs::read_to_string(root().join("specs").join(name).join("examples").join(example)).unwrap());
    terraform.apply();
    assert!(stored() >= 2, "the cluster and its pool were not both stored");
    terraform.assert_empty_plan();
    terraform.destroy();
    assert_eq!(stored(), 0, "destroy left something");
}

macro_rules! providers {
    ($($name:ident: $example:literal, $settings:literal;)*) => {
        const NAMES: &[&str] = &[$(stringify!($name)),*];
        $(
            #[test]
            fn $name() {
                applies_and_destroys(stringify!($name), $example, $settings);
            }
        )*
    };
}

providers! {
    aws: "eks_node_group/1-create.tf", "";
    azurerm: "kubernetes_cluster_node_pool/autoscaled.tf", "";
    clusterapi: "machine_deployment/basic.tf", "";
    google: "container_node_pool/autoscaled.tf", "";
    kops: "instance_group/basic.tf", "delete_state_only = true";
    opentelekomcloud: "cce_node_pool_v3/1-create.tf", "";
    rhcs: "machine_pool/1-create.tf", "";
}

/// This one needs no CLI, so a mistake in a hook shows on any machine.
#[test]
fn every_provider_is_listed_here_and_compiles() {
    let first_editions = SHIPPED.providers.iter().filter(|provider| provider.edition.later().is_none());
    assert_eq!(first_editions.map(|provider| provider.name.as_str()).collect::<Vec<_>>(), NAMES);
    let labels: Vec<String> = SHIPPED.providers.iter().map(|provider| provider.label()).collect();
    let labels: Vec<&str> = labels.iter().map(String::as_str).collect();
    assert!(built(&Workspace::new(root()), &labels).iter().all(|binary| binary.is_file()));
}
