use std::fs;
use std::path::{Path, PathBuf};

use super::{WANTED, environment, write};
use crate::protocol::messages::Schema;
use crate::protocol::original::cache::Cache;
use crate::protocol::original::fields::Fields;
use crate::protocol::original::find::{platform, search};
use crate::protocol::original::folders::entries;
use crate::protocol::original::placeholders::placeholders;

fn install(mirror: &Path, version: &str) -> PathBuf {
    let folder = mirror.join(format!("registry.opentofu.org/former/acme/{version}/{}", platform()));
    write(folder.join("LICENSE"), "");
    write(folder.join(format!("terraform-provider-acme_v{version}")), "")
}

#[test]
fn the_folders_of_the_cli_are_searched_in_order() {
    let root = tempfile::tempdir().unwrap();
    let at = |path: &str| root.path().join(path);
    let configuration = r#"
        # path = "../commented"
        plugin_cache_dir = "$HOME/kept"
        provider_installation {
          network_mirror { url = "https://example.com/#" } filesystem_mirror { path = "../named" }
          /* filesystem_mirror {
               path = "../commented" } */
        }"#;
    write(at("home/.terraformrc"), configuration);
    write(at("work/.terraform/plugin_path"), r#"["../given"]"#);
    install(&at("commented"), "2.1.0");
    let folders = [
        "work/.terraform/providers",
        "work/../given",
        "work/../named",
        "work/terraform.d/plugins",
        "home/.terraform.d/plugins",
        "home/.local/share/opentofu/plugins",
        "shared/terraform/plugins",
        "variable",
        "home/kept",
    ];
    let installed = folders.map(|folder| install(&at(folder), "2.1.0"));
    assert_eq!(search(WANTED, &environment(root.path(), &[("TF_PLUGIN_CACHE_DIR", "variable")])).found, installed);
    assert_eq!(search(WANTED, &environment(root.path(), &[("SPECFORM_ORIGINAL_ACME", "x")])).found, [at("x")]);
}

#[test]
fn the_newest_allowed_release_is_first_unless_one_is_locked() {
    let root = tempfile::tempdir().unwrap();
    let (environment, mirror) = (environment(root.path(), &[]), root.path().join("work/terraform.d/plugins"));
    let [_, older, newer, too_new] = ["2.11.0-beta", "2.9.0", "2.10.0", "3.0.0"].map(|one| install(&mirror, one));
    let outcome = search(WANTED, &environment);
    assert_eq!(outcome.found, [newer.clone(), older.clone()]);
    assert_eq!(outcome.notes, [format!("{} is of another version.", too_new.display())]);

    let lock = "provider \"registry.opentofu.org/former/acme\" {\n  version     = \"2.9.0\"\n}";
    write(root.path().join("work/.terraform.lock.hcl"), lock);
    assert_eq!(search(WANTED, &environment).found, [older, newer]);
}

#[test]
fn an_entry_of_the_cache_lasts_until_it_is_damaged_or_the_binary_changes() {
    let root = tempfile::tempdir().unwrap();
    let binary = write(root.path().join("binary"), "one");
    let cache = || Cache::of(&binary, &environment(root.path(), &[])).unwrap();
    cache().put("schema", b"types");
    assert_eq!((cache().get("schema").unwrap(), cache().get("outline")), ("types".into(), None));

    let [entry] = &entries(&root.path().join("home/.cache/specform/originals"))[..] else { panic!("one entry") };
    let whole = fs::read(entry).unwrap();
    for length in [0, 5, whole.len() - 1] {
        fs::write(entry, &whole[..length]).unwrap();
        assert_eq!(cache().get("schema"), None);
    }
    fs::write(entry, whole).unwrap();
    fs::write(&binary, "another").unwrap();
    assert_eq!(cache().get("schema"), None);
}

#[test]
fn runs_at_the_same_time_see_whole_entries() {
    let root = tempfile::tempdir().unwrap();
    let cache = Cache::of(&write(root.path().join("binary"), ""), &environment(root.path(), &[])).unwrap();
    let contents = vec![7; 100_000];
    std::thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| {
                for _ in 0..20 {
                    cache.put("schema", &contents);
                    assert!(cache.get("schema").is_some_and(|kept| kept == contents));
                }
            });
        }
    });
}

#[test]
fn a_placeholder_takes_what_every_module_wrote() {
    let root = tempfile::tempdir().unwrap();
    let at = |path: &str| root.path().join("work").join(path);
    let main =
        "resource \"acme_net\" \"a\" {\ncount = 1\nmtu = 1\nrule { a = 1 }\n}\nresource \"acme_server\" \"b\" {}";
    write(at("main.tf"), main);
    write(at("broken.tf"), "resource \"acme_disk\" \"a\" {");
    write(at(".terraform/modules/modules.json"), r#"{"Modules": [{"Dir": "inner"}]}"#);
    write(at("inner/main.tf"), "resource acme_net c {\nrule = []\nBad = 1\nsize = 2\n}\ndata \"other_net\" \"d\" {}");

    let [entry] = &placeholders(WANTED, &environment(root.path(), &[])).0[..] else { panic!("one type") };
    assert_eq!((entry.number, entry.key().as_str()), (2, "acme_net"));
    let block = Fields::parse(entry.value.clone()).unwrap().messages::<Schema>(2).unwrap().remove(0).block.unwrap();
    assert_eq!(block.attributes.iter().map(|one| &one.name).collect::<Vec<_>>(), ["mtu", "size"]);
    assert_eq!(block.block_types.iter().map(|one| &one.name).collect::<Vec<_>>(), ["rule"]);
}
