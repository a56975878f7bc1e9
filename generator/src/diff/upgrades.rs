//! Where state upgrades take a stored value.

use super::path::inside;
use super::tree::Tree;
use crate::model::Upgrade;

/// The upgrades that state written by the old version goes through.
pub fn upgrades_between<'a>(old: &Tree, new: &Tree<'a>) -> &'a [Upgrade] {
    let (Some(old), Some(new)) = (old.resource, new.resource) else { return &[] };
    &new.upgrades[new.upgrades.partition_point(|upgrade| upgrade.from < old.version)..]
}

/// Where the upgrades leave the value at a path, unless they remove it.
pub fn upgraded_path(path: &str, upgrades: &[Upgrade]) -> Option<String> {
    upgrades.iter().try_fold(path.to_owned(), |path, upgrade| {
        let path = moved(&path, upgrade);
        upgrade.remove.iter().all(|removed| inside(&path, removed).is_none()).then_some(path)
    })
}

fn moved(path: &str, upgrade: &Upgrade) -> String {
    let renames = upgrade.rename.iter().map(|(from, name)| {
        (from, from.rsplit_once('.').map_or(name.clone(), |(parent, _)| format!("{parent}.{name}")))
    });
    let steps = renames.chain(upgrade.moves.iter().chain(&upgrade.fold).map(|(from, to)| (from, to.clone())));
    steps.fold(path.to_owned(), |path, (from, to)| {
        inside(&path, from).map_or(path.clone(), |rest| format!("{to}{rest}"))
    })
}
