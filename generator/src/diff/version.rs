//! The version that a set of changes calls for.

use super::finding::Finding;
use super::rule::{Rule, Severity};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Bump {
    Patch,
    Minor,
    Major,
}

impl Bump {
    pub fn of(finding: &Finding) -> Bump {
        match (finding.severity, finding.rule) {
            (Severity::Breaking, _) => Bump::Major,
            (Severity::Safe, Rule::Reworded | Rule::EquivalenceAdded | Rule::TimeoutChanged) => Bump::Patch,
            _ => Bump::Minor,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Bump::Patch => "patch",
            Bump::Minor => "minor",
            Bump::Major => "major",
        }
    }
}

/// The least version after `old` that makes the bump, or `present` if that goes as far.
pub fn suggest(old: &str, present: &str, bump: Bump) -> Option<String> {
    let [major, minor, patch] = numbers(old)?;
    let least = match (bump, major) {
        // A pre-release promises nothing about the release that it leads to.
        _ if old.split('+').next()?.contains('-') => [major, minor, patch],
        (Bump::Major, 1..) => [major.checked_add(1)?, 0, 0],
        // Before 1.0 the second number marks breaks, so that `~> 0.3.0` is a safe constraint.
        (Bump::Major, 0) | (Bump::Minor, 1..) => [major, minor.checked_add(1)?, 0],
        (Bump::Minor, 0) | (Bump::Patch, _) => [major, minor, patch.checked_add(1)?],
    };
    let suffices = present != old && numbers(present)? >= least;
    Some(if suffices { present.to_owned() } else { least.map(|number| number.to_string()).join(".") })
}

fn numbers(version: &str) -> Option<[u64; 3]> {
    let numbers = version.split(['-', '+']).next()?.split('.').map(|number| number.parse().ok());
    numbers.collect::<Option<Vec<u64>>>()?.try_into().ok()
}

#[cfg(test)]
mod tests {
    use super::Bump::*;

    #[test]
    fn suggestions() {
        for (old, present, bump, expected) in [
            ("1.4.2", "1.4.2", Major, "2.0.0"),
            ("1.4.2", "1.4.2", Minor, "1.5.0"),
            ("1.4.2", "1.4.2", Patch, "1.4.3"),
            ("0.4.2", "0.4.2", Major, "0.5.0"),
            ("0.4.2", "0.4.2", Minor, "0.4.3"),
            ("1.4.2", "1.10.0", Minor, "1.10.0"),
            ("1.4.2", "1.10.0", Major, "2.0.0"),
            ("2.0.0-rc.1", "2.0.0-rc.1", Major, "2.0.0"),
            ("1.4.2+a-b", "1.4.2+a-b", Patch, "1.4.3"),
        ] {
            assert_eq!(super::suggest(old, present, bump).unwrap(), expected, "{old} {present} {bump:?}");
        }
    }
}
