//! State upgrades, renamed resources, identity and deprecations, through the CLI.

use serde_json::json;
use specform::diff::{self, Rule};

use crate::versions::{binary, first_release, specs};

const FIRST_CLUSTER: &str = r#"
resource "acme_cluster" "it" {
  cluster_name = "one"
  password     = "open sesame"
  nodes        = "3"
  disk_gb      = 40
  rules        = [{ net = "10.0.0.0/8" }, { net = "192.168.0.0/16" }]
}"#;

const THIRD_CLUSTER: &str = r#"
resource "acme_cluster" "it" {
  name  = "one"
  login = { secret = "open sesame" }
  nodes = 3
  tier  = "basic"
  disk  = { size_gb = 40 }
  rules = [{ network = "10.0.0.0/8" }, { network = "192.168.0.0/16" }]
}"#;

const POOL: &str = r#"
resource "acme_pool" "it" {
  zone           = "north"
  name           = "one"
  count_of_nodes = 2
  token          = "only in state"
}"#;

const GROUP: &str = r#"
resource "acme_group" "it" {
  zone  = "north"
  name  = "one"
  size  = 2
  token = "only in state"
}"#;

#[test]
fn state_of_the_first_release_opens_whole_in_the_third() {
    let Some((terraform, mock)) = first_release() else { return };
    terraform.config(FIRST_CLUSTER).apply();
    let objects = mock.objects().len();

    terraform.use_provider(binary(3));
    terraform.config(THIRD_CLUSTER).assert_empty_plan();
    terraform.apply();
    let expected = json!({
        "id": "clusters/one",
        "name": "one",
        "login": { "secret": "open sesame" },
        "nodes": 3,
        "disk": { "size_gb": 40 },
        "rules": [{ "network": "10.0.0.0/8" }, { "network": "192.168.0.0/16" }],
        "tier": "basic",
    });
    assert_eq!(terraform.attributes("acme_cluster.it"), expected);
    assert_eq!(terraform.state()["resources"][0]["instances"][0]["schema_version"], 2);
    assert_eq!(mock.objects().len(), objects);

    terraform.use_provider(binary(1));
    assert!(terraform.config(FIRST_CLUSTER).plan_error().contains("newer"));
}

#[test]
fn diff_finds_the_upgrades_complete() {
    for (old, new) in [(1, 2), (2, 3), (1, 3)] {
        let changes = diff::compare("HEAD", &specs(old), &specs(new)).unwrap();
        let findings = changes.providers[0].findings.iter().filter(|finding| finding.file.ends_with("/cluster.yaml"));
        let rules: Vec<Rule> = findings.map(|finding| finding.rule).collect();
        let losses =
            [Rule::StateNotUpgraded, Rule::FieldRemoved, Rule::NewDefaultReplaces, Rule::IdChanged, Rule::WireChanged];
        assert!(rules.contains(&Rule::FieldRenamed), "{old} to {new}: {rules:?}");
        assert!(!losses.iter().any(|loss| rules.contains(loss)), "{old} to {new}: {}", diff::text(&changes));
    }
}

#[test]
fn a_renamed_resource_moves_with_its_state() {
    let Some((terraform, _mock)) = first_release() else { return };
    terraform.config(POOL).apply();

    terraform.use_provider(binary(3));
    terraform.config(&format!("{GROUP}\nmoved {{\nfrom = acme_pool.it\nto = acme_group.it\n}}\n"));
    assert!(terraform.apply().contains("0 added, 0 changed, 0 destroyed"));
    let expected =
        json!({ "id": "zones/north/groups/one", "zone": "north", "name": "one", "size": 2, "token": "only in state" });
    assert_eq!(terraform.attributes("acme_group.it"), expected);
    assert!(terraform.attributes("acme_pool.it").is_null());
}

#[test]
fn an_object_is_imported_by_its_identity() {
    let Some((terraform, _mock)) = first_release() else { return };
    if !terraform.is_at_least(1, 12) {
        return;
    }
    let pool = POOL.replace("token ", "# token ");
    terraform.config(&pool).apply();
    assert_eq!(
        terraform.state()["resources"][0]["instances"][0]["identity"],
        json!({ "zone": "north", "name": "one" })
    );
    terraform.forget("acme_pool.it");

    terraform.write("import.tf", "import {\nto = acme_pool.it\nidentity = { zone = \"north\", name = \"one\" }\n}\n");
    assert!(terraform.apply().contains("1 imported, 0 added, 0 changed"));
    assert_eq!(terraform.attributes("acme_pool.it")["count_of_nodes"], 2);
}

#[test]
fn what_is_deprecated_warns() {
    let Some((terraform, _mock)) = first_release() else { return };
    terraform.use_provider(binary(3));
    let validate = |config: &str| terraform.config(config).run(&["validate"]).success();
    assert!(
        validate("data \"acme_group\" \"it\" {\nzone = \"north\"\nname = \"one\"\n}")
            .contains("Read the resource itself.")
    );
    let pool = |more: &str| format!("resource \"acme_notable_field_deprecated\" \"it\" {{\nname = \"one\"\n{more}\n}}");
    assert!(validate(&pool("disk_size = 10")).contains("Use `disk` instead."));
    assert!(!validate(&pool("")).contains("Use `disk` instead."));
}
