//! Versions of providers, and constraints on them as `required_providers` writes them.

use std::cmp::Ordering::{self, Equal, Greater, Less};

/// A release's major, minor and patch numbers.
pub type Version = [u32; 3];

/// Reads `1.2.3`. A pre-release is not a version here, as no range includes one.
pub fn version(text: &str) -> Option<Version> {
    numbers(text)?.try_into().ok()
}

fn numbers(text: &str) -> Option<Vec<u32>> {
    let number = |part: &str| part.bytes().all(|byte| byte.is_ascii_digit()).then(|| part.parse().ok())?;
    text.split('.').map(number).collect::<Option<Vec<_>>>().filter(|numbers| numbers.len() <= 3)
}

/// Bounds that must all hold, each with the ways in which a version may compare with it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Constraint(Vec<(&'static [Ordering], Version)>);

const OPERATORS: &[(&str, &[Ordering])] = &[
    ("~>", &[Greater, Equal]),
    (">=", &[Greater, Equal]),
    ("<=", &[Less, Equal]),
    ("!=", &[Less, Greater]),
    (">", &[Greater]),
    ("<", &[Less]),
    ("=", &[Equal]),
    ("", &[Equal]),
];

impl Constraint {
    /// Reads `~> 7.33` or `>= 1.2, < 3`. Empty text allows every version.
    pub fn parse(text: &str) -> Option<Self> {
        let mut bounds = Vec::new();
        for part in text.split(',').map(str::trim).filter(|_| !text.is_empty()) {
            let (operator, orders) = OPERATORS.iter().find(|(operator, _)| part.starts_with(operator))?;
            let given = numbers(part[operator.len()..].trim_start())?;
            bounds.push((*orders, padded(&given)));
            if *operator == "~>" {
                let mut kept = given[..given.len().max(2) - 1].to_vec();
                let last = kept.last_mut()?;
                *last = last.checked_add(1)?;
                bounds.push((&[Less], padded(&kept)));
            }
        }
        Some(Constraint(bounds))
    }

    pub fn allows(&self, version: Version) -> bool {
        self.0.iter().all(|(orders, bound)| orders.contains(&version.cmp(bound)))
    }

    /// Whether it allows every version that `other` does.
    pub fn includes(&self, other: &Constraint) -> bool {
        // The two can begin to differ only at a bound, or just after one.
        let bounds = self.0.iter().chain(&other.0).map(|(_, bound)| *bound).chain([[0; 3]]);
        let mut edges =
            bounds.flat_map(|[major, minor, patch]| [patch, patch.saturating_add(1)].map(|at| [major, minor, at]));
        edges.all(|edge| self.allows(edge) || !other.allows(edge))
    }
}

fn padded(numbers: &[u32]) -> Version {
    [0, 1, 2].map(|at| numbers.get(at).copied().unwrap_or(0))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn constraints_mean_what_they_do_in_required_providers() {
        let all = ["6.9.0", "7.0.0", "7.33.0", "7.33.4", "7.100.0", "8.0.0"];
        let allowed = |text| {
            let constraint = Constraint::parse(text).unwrap();
            all.into_iter().filter(|one| constraint.allows(version(one).unwrap())).collect::<Vec<_>>()
        };
        assert_eq!(allowed(""), all);
        assert_eq!(allowed("~> 7"), all[1..5]);
        assert_eq!(allowed("~> 7.33"), all[2..5]);
        assert_eq!(allowed("~>7.33.0"), all[2..4]);
        assert_eq!(allowed("7.33"), ["7.33.0"]);
        assert_eq!(allowed("> 7, != 7.33.4, <= 8"), ["7.33.0", "7.100.0", "8.0.0"]);
    }

    #[test]
    fn other_text_is_refused() {
        for text in ["latest", "^7", ">= 7,", "7.x", "1.2.3.4", "+7", "~> 4294967295", "1.0.0-beta"] {
            assert_eq!(Constraint::parse(text), None, "{text}");
        }
        assert_eq!(version("7.33"), None);
    }

    #[test]
    fn a_wider_constraint_includes_a_narrower_one() {
        for (wide, narrow) in [("", "~> 7"), ("~> 7", "~> 7.1"), ("< 9", "<= 8"), ("> 1", "> 1, != 3"), (">= 1", "> 1")]
        {
            let [wide, narrow] = [wide, narrow].map(|text| Constraint::parse(text).unwrap());
            assert!(wide.includes(&narrow) && !narrow.includes(&wide), "{wide:?} {narrow:?}");
        }
    }
}
