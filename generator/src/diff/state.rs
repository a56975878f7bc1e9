//! Whether stored state still opens whole.

use super::finding::Findings;
use super::pairing::Pairing;
use super::rule::Rule;
use super::tree::{Node, is_retyped, resource_spot};
use super::upgrades::{upgraded_path, upgrades_between};
use crate::model::{Json, Resource, Upgrade};

/// Whether a path in the upgrade at `index` ends up as the new node.
fn leads_to(path: &str, upgrades: &[Upgrade], index: usize, new: &Node) -> bool {
    upgraded_path(path, &upgrades[index + 1..]).is_some_and(|path| path == new.path)
}

/// The value that an upgrade gives to a new field.
pub fn upgraded_default<'a>(pairing: &Pairing<'a>, new: &Node) -> Option<&'a Json> {
    let upgrades = upgrades_between(&pairing.old, &pairing.new);
    upgrades.iter().enumerate().find_map(|(index, upgrade)| {
        upgrade.default.iter().find(|(path, _)| leads_to(path, upgrades, index, new)).map(|(_, value)| value)
    })
}

pub fn compare_versions(old: &Resource, new: &Resource, findings: &mut Findings) {
    let spot = resource_spot(new);
    if new.version < old.version {
        let message = format!(
            "The state version goes back from {} to {}, so existing state is refused as too new.",
            old.version, new.version
        );
        return findings.breaking(Rule::UpgradeDropped, &spot.becoming(new.version), message);
    }
    let starts = old.upgrades.iter().chain(&new.upgrades).map(|upgrade| upgrade.from);
    for version in starts.chain(old.version..new.version) {
        let from = |resource: &Resource| resource.upgrades.iter().find(|upgrade| upgrade.from == version).cloned();
        match (from(old), from(new)) {
            (_, None) => {
                let message =
                    format!("No upgrade starts from version {version}, so state of that version may lose values.");
                return findings.breaking(Rule::UpgradeDropped, &spot.becoming(version), message);
            }
            (Some(before), Some(after)) if before != after => {
                let message = format!(
                    "The upgrade from version {version} changed, but state that has been through it stays as it is."
                );
                findings.notable(Rule::StateUpgraded, &spot.becoming(version), message);
            }
            (None, Some(_)) if version < old.version => {
                findings.safe(Rule::StateUpgraded, &spot, format!("State of version {version} is now upgraded."));
            }
            _ => {}
        }
    }
    for name in new.renamed_from.iter().filter(|name| !old.renamed_from.contains(name) && **name != old.type_name) {
        findings.safe(Rule::ImportAdded, &spot, format!("A `moved` block from `{name}` now works."));
    }
    if new.version > old.version {
        let message = format!("State is upgraded to version {}, which earlier releases cannot read.", new.version);
        findings.notable(Rule::StateUpgraded, &spot, message);
    }
    for name in old.renamed_from.iter().filter(|name| !new.renamed_from.contains(name)) {
        let message = format!("A `moved` block from `{name}` now fails.");
        findings.breaking(Rule::UpgradeDropped, &spot.becoming(name), message);
    }
}

/// Upgrades belong to a resource, so these findings do too, even for a field of a shared type.
pub fn compare_field<'a>(pairing: &Pairing<'a>, old: &Node<'a>, new: &Node<'a>, findings: &mut Findings) {
    let Some(resource) = pairing.new.resource.filter(|_| pairing.new.is_managed()) else { return };
    let upgrades = upgrades_between(&pairing.old, &pairing.new);
    let arrives = |old: &Node, new: &Node| upgraded_path(&old.path, upgrades).is_some_and(|path| path == new.path);
    let parent_is_lost = (pairing.old.parent(old))
        .is_some_and(|parent| pairing.successor(parent).is_some_and(|new| !arrives(parent, new)));
    let is_converted = || {
        let retypes = |(index, upgrade): (usize, &Upgrade)| {
            upgrade.retype.iter().any(|path| leads_to(path, upgrades, index, new))
        };
        upgrades.iter().enumerate().any(retypes)
    };
    let message = match (&old.path, &new.path) {
        _ if parent_is_lost => return,
        (from, to) if !arrives(old, new) && from == to => {
            format!("An upgrade takes the stored value of `{from}` away, although the field is still there.")
        }
        (from, to) if !arrives(old, new) => {
            format!("The stored value of `{from}` is lost, because no upgrade has `move: {{ {from}: {to} }}`.")
        }
        (_, path) if is_retyped(old, new) && !is_converted() => {
            format!("State holds `{}` as `{}`, and no upgrade has `retype: {path}`.", old.path, old.field.ty)
        }
        _ => return,
    };
    findings.breaking(Rule::StateNotUpgraded, &resource_spot(resource).at(&old.path), message);
}
