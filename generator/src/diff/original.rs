//! The provider that serves the types which have no spec.

use specform_core::versions::Constraint;

use super::finding::{Findings, Spot};
use super::rule::Rule;
use super::tree::provider_spot;
use crate::docs::markdown::code;
use crate::model::{Original, Provider};

pub fn compare(old: &Provider, new: &Provider, findings: &mut Findings) {
    let spot = Spot { subject: "original".to_owned(), ..provider_spot(new) };
    match (&old.original, &new.original) {
        (None, Some(after)) => {
            let message = format!("It now passes other types to {}, where that is installed.", code(&after.source));
            findings.notable(Rule::SourceChanged, &spot, message);
        }
        (Some(before), after) if after.as_ref().is_none_or(|after| after.source != before.source) => {
            let message = format!("It no longer passes other types to {}.", code(&before.source));
            findings.breaking(Rule::SourceChanged, &spot.becoming(before.source.replace('/', ".")), message);
        }
        (Some(before), Some(after)) if before != after => {
            let allowed = |original: &Original| Constraint::parse(&original.versions).unwrap_or_default();
            let source = code(&after.source);
            if allowed(after).includes(&allowed(before)) {
                let message = format!("It works with {source} in every version that it did, and perhaps in more.");
                findings.safe(Rule::SourceChanged, &spot, message);
            } else {
                let message = format!("It now needs {source} in a version that is {}.", code(&after.versions));
                let words = after.versions.split(|c: char| !c.is_ascii_digit()).filter(|word| !word.is_empty());
                findings.breaking(Rule::SourceChanged, &spot.becoming(words.collect::<Vec<_>>().join(".")), message);
            }
        }
        _ => {}
    }
}
