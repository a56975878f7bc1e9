//! State and stores that the release wrote open whole, and plan no change.

use std::fs;
use std::path::Path;

use specform_tests::Terraform;
use walkdir::WalkDir;

use crate::recording::Recording;
use crate::{frozen, programs, read};

/// Plans `tests/compat/state/SAMPLE`, whose name starts with its provider's.
fn plans_no_change(sample: &str) {
    let Some(terraform) = Terraform::new(programs::provider(sample.split('-').next().unwrap())) else { return };
    let folder = frozen("state").join(sample);
    let api = fs::read_to_string(folder.join("api.json")).ok().map(|text| Recording::serve(&text));
    for (from, to) in [("main.tf", "main.tf"), ("state.json", "terraform.tfstate")] {
        let text = read(&format!("state/{sample}/{from}"));
        terraform.write(to, &api.as_ref().map_or(text.clone(), |api| api.readdress(&text)));
    }
    for (path, text) in store(&folder) {
        terraform.write(&path, &text);
    }

    let (plan, state) = (terraform.plan(), terraform.state());
    let managed = state["resources"].as_array().unwrap().iter().filter(|resource| resource["mode"] == "managed");
    for resource in managed {
        let address = format!("{}.{}", resource["type"].as_str().unwrap(), resource["name"].as_str().unwrap());
        assert_eq!(plan.action(&address), "no-op", "{}", plan.text);
        for (name, stored) in terraform.attributes(&address).as_object().unwrap() {
            assert_eq!(&plan.change(&address)["before"][name], stored, "{address}.{name} is not as it was stored");
        }
    }
    assert!(plan.text.contains("No changes."), "{}", plan.text);
    assert_eq!(store(&terraform.path("")), store(&folder));
}

/// The files in a folder's `store/`, if it has one, by path from the folder.
fn store(folder: &Path) -> Vec<(String, String)> {
    let entries = WalkDir::new(folder.join("store")).sort_by_file_name().into_iter().flatten();
    let file =
        |path: &Path| (path.strip_prefix(folder).unwrap().display().to_string(), fs::read_to_string(path).unwrap());
    entries.filter(|entry| entry.file_type().is_file()).map(|entry| file(entry.path())).collect()
}

macro_rules! samples {
    ($($sample:ident),*) => {$(
        #[test]
        fn $sample() {
            plans_no_change(&stringify!($sample).replace('_', "-"));
        }
    )*};
}

samples!(acme, forms, gitea, google_aws, google_cluster, google_node_pool, kops, legacy, opentelekomcloud, rhcs);
