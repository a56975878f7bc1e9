//! Compares names word by word, for a provider that rewords its API's names: `fips_enabled` for `enableFIPS`.

use std::collections::BTreeSet;

use crate::import::words::{among, singular};

/// Words that only wrap or join others.
const FILLERS: &str = "at config for of profile properties property setting";
/// How many words the API's name may have besides the attribute's, as `scale_set_priority` has for `priority`.
const MOST_EXTRA: usize = 2;

/// The smaller, the more alike.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Distance {
    extra_words: usize,
    /// One name says that it is enabled, and the other that it is disabled.
    pub is_opposite: bool,
    depth: usize,
}

fn words(names: &[&str]) -> BTreeSet<String> {
    let all = names.iter().flat_map(|name| name.split('_')).map(singular).filter(|word| !among(word, FILLERS));
    all.map(|word| if among(&word, "enable disable") { word + "d" } else { word }).collect()
}

/// `path` has the names that lead to a field of the API. The attribute's name may stand for any end of it.
pub fn distance(attribute: &str, path: &[&str]) -> Option<Distance> {
    // The `id` or `name` of something inside is not this object's.
    let own = Some(words(&[attribute])).filter(|own| !own.is_empty() && !among(attribute, "id name"))?;
    let flip = |word: &String| match word.as_str() {
        "enabled" => "disabled".to_owned(),
        "disabled" => "enabled".to_owned(),
        _ => word.clone(),
    };
    let opposite: BTreeSet<String> = own.iter().map(flip).collect();
    // Among the members of an object, the attribute must say which one it means.
    let last = words(&[path.last()?]);
    let ends = (0..path.len()).map(|start| words(&path[start..]));
    let distances = ends.filter_map(|theirs| {
        let (own, is_opposite) = if own.is_subset(&theirs) { (&own, false) } else { (&opposite, true) };
        let extra_words = theirs.difference(own).count();
        // A word that the provider left out cannot be the one that makes the field a switch.
        let hides_switch = theirs.difference(own).any(|word| among(word, "enabled disabled"));
        let fits = own.is_subset(&theirs) && !own.is_disjoint(&last) && extra_words <= MOST_EXTRA && !hides_switch;
        fits.then_some(Distance { extra_words, is_opposite, depth: path.len() })
    });
    distances.min()
}

/// The one that is nearer than all others.
pub fn nearest<T>(mut candidates: Vec<(Distance, T)>) -> Option<(Distance, T)> {
    candidates.sort_by_key(|(distance, _)| *distance);
    let is_tie = matches!(&candidates[..], [(first, _), (second, _), ..] if first == second);
    candidates.into_iter().next().filter(|_| !is_tie)
}
