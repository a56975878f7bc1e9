//! When two spellings of a scalar are the same value.

use specform_core::number;

use crate::schema::{Equivalence, Field, Type};
use crate::{Value, scalar};

pub(crate) fn same_scalar(field: &Field, ty: &Type, configured: &Value, stored: &Value) -> bool {
    if let Type::Float = ty {
        return number::same(configured, stored);
    }
    let (Some(configured), Some(stored)) = (configured.as_str(), stored.as_str()) else { return configured == stored };
    let by_type = match ty {
        Type::Json => holds(&Equivalence::Json, configured, stored),
        Type::Duration => holds(&Equivalence::Duration, configured, stored),
        Type::Quantity => scalar::same_quantity(configured, stored),
        Type::IntOrString => same_by(configured, stored, |text| text.parse::<i32>().ok()),
        _ => false,
    };
    configured == stored || by_type || field.equivalent.iter().any(|equivalence| holds(equivalence, configured, stored))
}

/// Whether two texts of this field can be the same without being equal.
pub(crate) fn has_spellings(field: &Field) -> bool {
    !field.equivalent.is_empty() || !matches!(field.ty.innermost(), Type::String | Type::Int | Type::Bool)
}

/// What all the spellings of a value have in common. Null where that cannot be said.
pub(super) fn canonical(field: &Field, ty: &Type, value: &Value) -> Value {
    let Some(text) = value.as_str() else {
        return value.as_f64().filter(|_| matches!(ty, Type::Float)).map_or(value.clone(), Value::from);
    };
    let duration = || scalar::parse_duration(text).map_or(value.clone(), Value::Int);
    let data = || number::parse(text).map_or(value.clone(), |data| in_doubles(&data.into()));
    let mut kinds = field.equivalent.iter().filter(|kind| !matches!(kind, Equivalence::Unset(_)));
    let is_trivial =
        |kind: &Equivalence| matches!(kind, Equivalence::Case | Equivalence::Whitespace | Equivalence::Link);
    match (ty, kinds.clone().next(), kinds.clone().count()) {
        (Type::Duration, None, _) | (Type::String, Some(Equivalence::Duration), 1) => duration(),
        (Type::Json, None, _) | (Type::String, Some(Equivalence::Json), 1) => data(),
        (Type::IntOrString, None, _) => text.parse().map_or(value.clone(), Value::Int),
        (Type::String, Some(Equivalence::Timestamp), 1) => {
            text.parse().map_or(value.clone(), |time: jiff::Timestamp| Value::Int(time.as_second()))
        }
        (Type::String, Some(Equivalence::Aliases(pairs)), 1) => spelled_out(pairs, text).into(),
        (Type::String, None, _) => value.clone(),
        (Type::String, ..) if kinds.clone().all(is_trivial) => {
            let plain = Value::from(text.trim().to_lowercase());
            if kinds.any(|kind| matches!(kind, Equivalence::Link)) { plain.name() } else { plain }
        }
        _ => Value::Null,
    }
}

/// Fractions that are the same double are the same number.
fn in_doubles(data: &Value) -> Value {
    match data {
        Value::List(items) => Value::List(items.iter().map(in_doubles).collect()),
        Value::Map(entries) => Value::Map(entries.iter().map(|(key, item)| (key.clone(), in_doubles(item))).collect()),
        _ => data.as_f64().map_or_else(|| data.clone(), Value::from),
    }
}

/// Whether JSON text holds only `{}`, `[]` or another zero value.
pub(super) fn spells_zero(json: &Value) -> bool {
    json.as_str().and_then(|text| number::parse(text).ok()).is_some_and(|data| Value::from(data).is_zero())
}

fn spelled_out<'a>(aliases: &[(&str, &'a str)], text: &'a str) -> &'a str {
    aliases.iter().find(|(short, _)| *short == text).map_or(text, |pair| pair.1)
}

fn same_by<'a, T: PartialEq>(first: &'a str, second: &'a str, meaning: impl Fn(&'a str) -> Option<T>) -> bool {
    meaning(first).is_some_and(|first| Some(first) == meaning(second))
}

fn holds(equivalence: &Equivalence, configured: &str, stored: &str) -> bool {
    match *equivalence {
        Equivalence::Case => configured.to_lowercase() == stored.to_lowercase(),
        Equivalence::Whitespace => configured.trim() == stored.trim(),
        Equivalence::Link => same_link(configured, stored),
        Equivalence::Version => {
            !configured.is_empty()
                && stored.strip_prefix(configured).is_some_and(|rest| rest.starts_with(['.', '-', '+']))
        }
        Equivalence::Duration => same_by(configured, stored, |text| scalar::parse_duration(text).ok()),
        Equivalence::Json => match (number::parse(configured), number::parse(stored)) {
            (Ok(configured), Ok(stored)) => number::same(&configured.into(), &stored.into()),
            _ => false,
        },
        Equivalence::Timestamp => same_by(configured, stored, |text| text.parse::<jiff::Timestamp>().ok()),
        Equivalence::TimeOfDay => same_by(configured, stored, time_of_day),
        Equivalence::CidrSize => configured.starts_with('/') && stored.ends_with(configured),
        Equivalence::Aliases(pairs) => same_by(configured, stored, |text| Some(spelled_out(pairs, text))),
        Equivalence::Base64 => {
            use base64::Engine;
            same_by(configured, stored, |text| {
                Some(base64::prelude::BASE64_STANDARD.decode(text).unwrap_or_else(|_| text.into()))
            })
        }
        Equivalence::Hook(hook) => hook(configured, stored),
        Equivalence::Unset(_) => false,
    }
}

pub(crate) fn time_of_day(text: &str) -> Option<(u8, u8)> {
    let (hours, minutes) = text.split_once(':')?;
    Some((hours.parse().ok()?, minutes.parse().ok()?)).filter(|(hours, minutes)| *hours < 24 && *minutes < 60)
}

/// One ends in the other, or they are URLs that differ only in host and API version.
fn same_link(first: &str, second: &str) -> bool {
    let ends_in =
        |long: &str, short: &str| !short.is_empty() && long.strip_suffix(short).is_some_and(|rest| rest.ends_with('/'));
    fn after_version(url: &str) -> Option<Vec<&str>> {
        let is_version = |segment: &str| {
            segment.strip_prefix('v').is_some_and(|rest| rest.starts_with(|first: char| first.is_ascii_digit()))
                || ["beta", "alpha"].contains(&segment)
        };
        let segments: Vec<&str> =
            url.split_once("://")?.1.split('/').skip_while(|segment| !is_version(segment)).skip(1).collect();
        (!segments.is_empty()).then_some(segments)
    }
    ends_in(first, second) || ends_in(second, first) || same_by(first, second, after_version)
}

/// Whether the text fits a pattern in which `*` is any text.
pub(crate) fn fits(pattern: &str, text: &str) -> bool {
    match pattern.split_once('*') {
        None => pattern == text,
        Some((start, rest)) => text.strip_prefix(start).is_some_and(|text| {
            text.char_indices().map(|(index, _)| index).chain([text.len()]).any(|index| fits(rest, &text[index..]))
        }),
    }
}
