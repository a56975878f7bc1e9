//! What keywords and labels say of a member: who may write it and when, and whether it is secret.
//!
//! Vendors spell their extensions in many ways, so a keyword is known by the words that it ends in.

use super::documents::Node;
use crate::import::api::{Member, Shape};
use crate::import::words::{ends_in, snake};

/// Adds what one schema says to what the member's other schemas have said.
pub fn add(member: &mut Member, node: Node) {
    for (key, value) in node.entries() {
        if node.flag(key) {
            flag(member, &snake(key));
        } else if value.json.is_array() && key.starts_with("x-") {
            let listed: Vec<String> = value.items().filter_map(|item| item.json.as_str()).map(snake).collect();
            match snake(key) {
                key if ends_in(&key, &["mutability"]) => mutability(member, &listed),
                key if ends_in(&key, &["behavior", "behaviour"]) => listed.iter().for_each(|name| flag(member, name)),
                _ => {}
            }
        }
    }
    member.secret |= node.text("format") == "password";
    member.nullable |= node.get("type").json == "null"
        || node.get("type").items().any(|name| name.json == "null")
        || node.get("enum").items().any(|value| value.json.is_null());
}

/// Adds what Kubernetes' extensions say of a list or an object.
pub fn add_kubernetes(shape: &mut Shape, node: Node) {
    let keys: Vec<&str> = node.get("x-kubernetes-list-map-keys").items().filter_map(|key| key.json.as_str()).collect();
    if let [key] = keys[..] {
        shape.key = Some(key.to_owned());
    }
    let is_merged =
        ["map", "set"].contains(&node.text("x-kubernetes-list-type")) || node.has("x-kubernetes-patch-merge-key");
    shape.atomic |= node.text("x-kubernetes-map-type") == "atomic" || (node.has("items") && !is_merged);
    let rules = node.get("x-kubernetes-validations").items().map(|rule| rule.text("rule"));
    shape.transitions.extend(rules.filter(|rule| rule.contains("oldSelf")).map(str::to_owned));
}

fn flag(member: &mut Member, name: &str) {
    member.read_only |= ends_in(name, &["read_only", "readonly", "output_only"]);
    member.write_only |= ends_in(name, &["write_only", "writeonly", "input_only"]);
    member.immutable |= ends_in(name, &["immutable", "create_only", "createonly", "force_new", "write_once"]);
    member.secret |= ends_in(name, &["secret", "sensitive"]) && !name.contains("case_sensitive");
    member.nullable |= ends_in(name, &["nullable"]);
    member.deprecated |= name == "deprecated";
}

/// A list of the calls that the member takes part in.
fn mutability(member: &mut Member, calls: &[String]) {
    let [create, read, update] = ["create", "read", "update"].map(|call| calls.iter().any(|listed| listed == call));
    member.read_only |= read && !create && !update;
    member.write_only |= !read && (create || update);
    member.immutable |= create && !update;
}

/// Some APIs say in the prose's first words what others say with keywords.
pub fn add_labels(member: &mut Member) {
    let prose = &member.description;
    let labels: Vec<&str> = prose.split(". ").take(2).map(|label| label.trim_end_matches('.')).collect();
    member.read_only |= labels.contains(&"Output only") || prose.starts_with("[Output Only]");
    member.write_only |= labels.contains(&"Input only");
    member.immutable |= labels.contains(&"Immutable");
    member.deprecated |= ["Deprecated.", "Deprecated:"].iter().any(|label| prose.starts_with(label));
}
