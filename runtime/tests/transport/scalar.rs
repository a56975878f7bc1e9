use proptest::prelude::*;
use specform_runtime::Json;
use specform_runtime::scalar::{canonical_duration, canonical_quantity, parse_duration, same_quantity};

use crate::support::seeded;

#[test]
fn stored_forms_are_those_of_the_go_libraries() {
    let vectors: Json = serde_json::from_str(include_str!("scalars.json")).unwrap();
    for (kind, canonical) in [("duration", canonical_duration as fn(&str) -> _), ("quantity", canonical_quantity)] {
        for pair in vectors[kind].as_array().unwrap() {
            assert_eq!(canonical(pair[0].as_str().unwrap()).ok().as_deref(), pair[1].as_str(), "{kind} {pair}");
        }
    }
}

#[test]
fn quantities_are_compared_by_amount() {
    for (left, right) in [("1Ki", "1024"), ("1e3", "1k"), ("+1", "1000m"), ("-0", "0Gi"), ("1e-2000000000", "1n")] {
        assert!(same_quantity(left, right), "{left} {right}");
    }
    for (left, right) in [("1Gi", "1G"), ("1", "-1"), ("1K", "1K"), ("1e2000000000", "1e2000000001")] {
        assert!(!same_quantity(left, right), "{left} {right}");
    }
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn every_duration_survives_printing(span in any::<i64>(), shift in 0..64) {
        let span = span >> shift;
        prop_assert_eq!(parse_duration(&canonical_duration(&format!("{span}ns")).unwrap()), Ok(span));
    }

    #[test]
    fn a_stored_quantity_is_the_same_amount_and_stays_as_it_is(
        text in r"[-+]?[0-9]{1,22}(\.[0-9]{0,14})?(|[numkMGTPE]|[KMGTPE]i|e-?[0-9]{1,9})",
    ) {
        let stored = canonical_quantity(&text).unwrap();
        prop_assert!(same_quantity(&text, &stored), "{stored}");
        prop_assert_eq!(canonical_quantity(&stored), Ok(stored));
    }

    #[test]
    fn any_text_is_read_or_quoted_in_the_error(text in r"([-+.eEhmsµniKé ]|[0-9]{1,25}){0,8}") {
        for outcome in [canonical_duration(&text), canonical_quantity(&text)] {
            let quoted = format!("{text:?}");
            prop_assert!(outcome.map_or_else(|error| error.starts_with(&quoted), |stored| !stored.is_empty()));
        }
    }
}
