//! The text of a construct crate.

use similar::{ChangeTag, TextDiff};
use specform::{Files, constructs, project};
use specform_tests::sources;

fn emitted(option: &str, fields: &str) -> Files {
    let specs = format!(
        "# file: specs/acme/provider.yaml
format: 1
{option}
endpoints: {{ api: {{ url: 'https://api.example.com/' }} }}
# file: specs/acme/disk.yaml
resource: disk
id: disks/{{name}}
lifecycle: {{ create: {{ post: disks }}, update: {{ patch: '{{id}}' }} }}
fields:
  name: {{ type: string, required: true, immutable: true }}
  {fields}
"
    );
    constructs::files(&project::check(&sources(&specs)).unwrap().providers[0])
}

#[test]
fn a_provider_must_opt_in() {
    assert_eq!(emitted("", ""), Files::new());
    assert!(!emitted("constructs: true", "")["constructs/Cargo.toml"].contains("runtime"));
}

#[test]
fn a_new_field_only_adds_a_screenful() {
    let text = |fields| emitted("constructs: true", fields).into_values().collect::<String>();
    let old = text("zone: string\n  tier: string");
    let new = text("zone: string\n  tier: string\n  size: { type: int, description: In GB. }");
    let diff = TextDiff::from_lines(&old, &new);
    let count = |tag| diff.iter_all_changes().filter(|change| change.tag() == tag).count();
    assert!(count(ChangeTag::Insert) <= 20 && count(ChangeTag::Delete) <= 2, "{}", diff.unified_diff());
    assert_eq!(new.matches("/// In GB.\n").count(), 3, "on the field, its setter and its reference");
}
