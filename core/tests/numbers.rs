//! JSON text keeps its numbers on the way in and out.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use specform_core::{Json, Value, json, number};

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn any_digits_survive(digits in r"-?[1-9][0-9]{0,40}(\.[0-9]{18,40}[1-9])?", text in r#"[0-9e:"\\ é]{0,24}"#) {
        let text = Json::from(text);
        let document = format!("{{{text}:[{digits},{text}]}}");
        let parsed = number::parse(&document).unwrap();
        prop_assert_eq!(&number::print(&parsed), &document);
        prop_assert_eq!(Value::from(parsed).to_string(), document);
    }

    #[test]
    fn a_double_stays_a_plain_number(double in -1e15..1e15_f64) {
        for text in [double.to_string(), format!("{double:e}"), format!("{double:.16e}")] {
            prop_assert_eq!(number::parse(&text).unwrap().as_f64(), Some(double));
        }
    }

    #[test]
    fn other_text_is_read_as_the_library_reads_it(text in r#"[-0-9.\[\]{}:,"\\é ]{0,14}"#) {
        prop_assert_eq!(number::parse(&text).ok(), text.parse::<Json>().ok());
    }
}

#[test]
fn a_number_has_one_spelling() {
    for (text, spelled) in [("2.00", "2"), ("-0.0", "0"), ("012.50", "12.5"), ("1.5e3", "1500"), ("25E-4", "0.0025")] {
        assert_eq!(number::read(text).unwrap().text().unwrap(), spelled);
    }
    for text in ["", "-", ".", "1e", "inf", "NaN", "1 ", "1e999999999"] {
        assert_eq!(number::read(text), None, "{text}");
    }
}

#[test]
fn a_malformed_long_number_is_an_error() {
    for text in
        ["00000000000000000000123456789012345678901", "123456789012345678901234.", "{123456789012345678901234 :1}"]
    {
        assert!(number::parse(text).is_err(), "{text}");
    }
}

#[test]
fn only_fractions_may_come_back_rounded() {
    let same = |first, second| number::same(&number::read(first).unwrap(), &number::read(second).unwrap());
    assert!(same("0.33333333333333333333333", "0.3333333333333333"));
    assert!(!same("0.3333", "0.3334"));
    assert!(!same("9007199254740993", "9007199254740992"));
    assert!(!number::same(&json!([1.5]).into(), &json!(["1.5"]).into()));
}
