//! Several providers from one folder.

use serde_json::json;
use specform::model::{Kind, Provider, Type};
use specform::pipeline;
use specform_tests::{Project, cli, sources};

const SPECS: &str = r#"
# file: specs/edited/provider.yaml
format: 1
source: acme/edited
settings: { url: string }
endpoints: { api: { url: "https://api.example.com/v1/", setting: url } }
editions:
  stable: {}
  beta: { source: acme/edited-beta, version: 2.0.0, endpoints: { api: { url: "https://api.example.com/v1beta/" } } }
# file: specs/edited/disk.yaml
resource: disk
id: disks/{name}
lifecycle:
  create: { post: disks }
  update: { patch: "{id}" }
constants: { sold_in: { editions: stable } }
fields:
  name: { type: string, required: true, immutable: true, hooks: { validate: names::check } }
  tier: { values: [slow, fast], editions: { beta: { values: { add: [turbo], remove: slow } } } }
  volume: { editions: beta, api: ., fields: {} }
  volume_size: { type: int, editions: { beta: { at: volume.size } } }
  backup:
    editions: { beta: { computed: true } }
    fields: { editions: string, days: { type: int, editions: { beta: { at: backup_days, required: true } } } }
# file: specs/edited/snapshot.yaml
editions: beta
resource: snapshot
id: snapshots/{name}
lifecycle: { create: { post: snapshots } }
fields:
  name: { type: string, required: true, immutable: true }
# file: specs/edited/hooks/names.rs
pub fn check(name: &str) -> Result<(), String> {
    if cfg!(feature = "beta") && name == "old" { Err("beta takes no old names".into()) } else { Ok(()) }
}
# file: specs/edited/examples/disk/main.tf
resource "edited_disk" "a" {
  name        = "old"
  volume_size = 10
}
# file: specs/edited/examples/disk@beta/main.tf
resource "edited_disk" "a" {
  name        = "new"
  volume      = { size = 10 }
  backup_days = 7
}
"#;

fn paths(provider: &Provider) -> Vec<String> {
    let mut paths = Vec::new();
    provider.resource(Kind::Resource, "disk").unwrap().object.walk(&mut |parents, field| {
        paths.push(parents.iter().chain([&field]).map(|it| it.name.as_str()).collect::<Vec<_>>().join("."));
    });
    paths.sort();
    paths
}

#[test]
fn each_edition_has_what_is_written_for_it() {
    let project = pipeline::check(&sources(SPECS)).unwrap();
    let [stable, beta] = &project.providers[..] else { panic!("there are not two providers") };
    assert_eq!((stable.label(), stable.resources.len(), &*stable.version), ("edited".into(), 1, "0.1.0"));
    assert_eq!((beta.label(), beta.resources.len(), &*beta.version), ("edited@beta".into(), 2, "2.0.0"));
    assert_eq!(beta.endpoints[0].setting.as_deref(), Some("url"));
    let tiers = &beta.resource(Kind::Resource, "disk").unwrap().object.field("tier").unwrap().ty;
    assert!(matches!(tiers, Type::Enum(values) if *values == ["fast", "turbo"]), "{tiers:?}");
    assert_eq!(paths(stable), ["backup", "backup.days", "backup.editions", "id", "name", "tier", "volume_size"]);
    assert_eq!(
        paths(beta),
        ["backup", "backup.editions", "backup_days", "id", "name", "tier", "volume", "volume.size"]
    );
}

#[test]
fn diff_names_the_edition_that_breaks_and_shares_acknowledgements() {
    let edited = SPECS.replace("at: volume.size }", "at: volume.size, immutable: true }");
    let changes = specform::diff::compare("HEAD", &sources(SPECS), &sources(&edited)).unwrap();
    let [beta] = &changes.providers[..] else { panic!("not one edition changed") };
    assert_eq!((&*beta.name, changes.unacknowledged()), ("edited@beta", 1));

    let edited = edited.replace("format: 1", &format!("format: 1\nacknowledged: {}", beta.findings[0].name));
    let changes = specform::diff::compare("HEAD", &sources(SPECS), &sources(&edited)).unwrap();
    assert_eq!((changes.providers.len(), changes.unacknowledged()), (1, 0));
}

#[test]
fn editions_are_built_tested_and_packaged_apart() {
    let project = Project::new(SPECS);
    assert!(project.run(&["build", "edited@bata"]).failure(2).contains("did you mean `edited@beta`?"));
    project.run(&["build", "--debug", "edited"]).success();
    for binary in ["terraform-provider-edited", "beta/terraform-provider-edited", "beta/terraform-provider-edited-beta"]
    {
        assert!(project.path(&format!("target/providers/{binary}")).is_file(), "{binary}");
    }
    project.run(&["package", "--debug", "edited@beta"]).success();
    assert!(project.path("target/dist/edited@beta-2.0.0/terraform-provider-edited-beta_2.0.0_SHA256SUMS").is_file());
    assert!(!project.path("target/dist/edited-0.1.0").exists());

    let Some(cli) = cli() else { return };
    let cli = cli.to_str().unwrap();
    assert!(project.run(&["test", "--cli", cli]).success().contains("3 passed, 0 failed"));

    let apply = |example: &str| {
        let folder = format!("specs/edited/examples/{example}");
        project.run(&["mock", "edited@beta", "--config", &folder, "--", cli, "apply", "-auto-approve"])
    };
    apply("disk@beta").success();
    let objects: serde_json::Value =
        serde_json::from_str(&project.read("target/mock/edited@beta/objects.json")).unwrap();
    let disk = &objects[0]["object"];
    assert_eq!((&disk["volume_size"], &disk["backup"]), (&json!(10), &json!({ "days": 7 })));
    assert_eq!(disk["sold_in"], json!({ "editions": "stable" }));

    project.write(
        "specs/edited/examples/disk@beta/main.tf",
        "resource \"edited_disk\" \"a\" {\nname = \"old\"\nbackup_days = 1\n}",
    );
    assert!(apply("disk@beta").failure(1).contains("beta takes no old names"));
}
