//! Joins a project's `Cargo.lock` with the one that the runtime was tested with.

use std::collections::BTreeMap;

use crate::output::short_digest;

const PACKAGE: &str = "[[package]]\n";

/// The lock file to give cargo, which prunes what no provider needs.
///
/// What the project has locked stays. The tested versions fill the gaps, also those that a spec opens later by using
/// more of the runtime. Only a lock file that another specform left is raised to the tested versions, where older.
pub fn merged(own: &str, tested: &str) -> String {
    let (own, tested) = (own.replace("\r\n", "\n"), tested.replace("\r\n", "\n"));
    let is_current = is_seeded_from(&own, &tested);
    let mut locked: BTreeMap<_, _> = packages(&tested).map(|package| (package.slot(), package)).collect();
    for package in packages(&own) {
        if is_current || locked.get(&package.slot()).is_none_or(|tested| tested.version() <= package.version()) {
            locked.insert(package.slot(), package);
        }
    }
    let head = tested.split(PACKAGE).next().unwrap_or_default();
    let entries: String = locked.values().map(|package| format!("{PACKAGE}{}\n\n", package.0.trim_end())).collect();
    format!("{}\n{head}{entries}", stamp(&tested))
}

/// Whether `own` was last merged with this very lock file.
pub fn is_seeded_from(own: &str, tested: &str) -> bool {
    own.contains(&stamp(tested))
}

/// Cargo keeps the comments at the top of the file, so this one goes wherever the file goes.
fn stamp(tested: &str) -> String {
    format!("# Seeded by specform from its tested versions, {}.", short_digest(tested.replace("\r\n", "\n")))
}

fn packages(lock: &str) -> impl Iterator<Item = Package<'_>> {
    lock.split(PACKAGE).skip(1).map(Package)
}

/// The lines of one entry.
struct Package<'a>(&'a str);

impl<'a> Package<'a> {
    fn get(&self, key: &str) -> &'a str {
        let value = self.0.lines().find_map(|line| line.strip_prefix(key)?.strip_prefix(" = "));
        value.unwrap_or_default().trim_matches('"')
    }

    fn version(&self) -> Vec<u64> {
        self.get("version").split(['.', '-', '+']).take(3).map(|number| number.parse().unwrap_or_default()).collect()
    }

    /// Cargo locks one version of a crate for each source and compatible series, such as 1.x or 0.4.x.
    fn slot(&self) -> (&'a str, &'a str, Vec<u64>) {
        let mut series = self.version();
        series.truncate(1 + series.iter().take_while(|number| **number == 0).count());
        (self.get("name"), self.get("source"), series)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A lock file of crates written as `NAME@VERSION`.
    fn lock(crates: &str) -> String {
        let entry = |(name, version)| format!("\n{PACKAGE}name = \"{name}\"\nversion = \"{version}\"\n");
        let entries: String = crates.split_whitespace().filter_map(|it| it.split_once('@')).map(entry).collect();
        format!("version = 4\n{entries}")
    }

    fn crates(lock: &str) -> String {
        packages(lock).map(|it| format!("{}@{}", it.get("name"), it.get("version"))).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn the_users_versions_stay_and_the_tested_ones_fill_the_gaps() {
        let tested = lock("down@1.5.0 pruned@2.0.0 up@0.4.1");
        let own = format!("{}\n{}", stamp(&tested), lock("down@1.2.0 hooks@3.0.0 up@0.4.9"));
        for own in [own.replace('\n', "\r\n"), own] {
            assert_eq!(crates(&merged(&own, &tested)), "down@1.2.0 hooks@3.0.0 pruned@2.0.0 up@0.4.9");
        }
    }

    #[test]
    fn another_specforms_lock_is_raised_and_never_lowered() {
        let tested = lock("behind@1.10.0 series@0.5.0 up@0.4.1");
        let unstamped = lock("behind@1.9.0 hooks@3.0.0 series@0.4.0 up@0.4.9");
        for own in [merged("", &unstamped), unstamped] {
            assert_eq!(crates(&merged(&own, &tested)), "behind@1.10.0 hooks@3.0.0 series@0.4.0 series@0.5.0 up@0.4.9");
        }
    }
}
