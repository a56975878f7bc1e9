//! Checks a configuration against validators and rules. No message repeats a value, which may be secret.

use std::net::IpAddr;

use regex_lite::Regex;

use super::walk::{Place, map_objects};
use super::with_secrets;
use crate::compare::equivalence::time_of_day;
use crate::schema::{Block, Check, Equivalence, Field, Format, Mode, Rule, Type};
use crate::scope::{Frame, Scope};
use crate::value::NULL;
use crate::{Diagnostic, Json, Path, Value, scalar};

pub(crate) fn validate(block: &'static Block, config: &Value) -> Vec<Diagnostic> {
    let mut diagnostics = Vec::new();
    // A rule that names a secret is also met by its write-only twin.
    let whole = with_secrets(block, config, config);
    let root = Frame { block, new: &whole, old: &NULL, config };
    let scope = Scope::new(root, &NULL);
    each_object(root, &Place::default(), &mut |frame, place| {
        for field in frame.block.fields {
            diagnostics.extend(check_mode(field, frame).map(|error| error.at(place.field(field).path)));
            check_field(field, frame.config.member(field.name), &place.field(field).path, &mut diagnostics);
        }
        diagnostics.extend(
            frame.block.rules.iter().filter_map(|rule| check_rule(rule, frame, root, &scope.within(frame), place)),
        );
    });
    diagnostics
}

/// The rules that need the prior state or the provider's settings.
pub(super) fn check_plan_rules(root: Frame, settings: &Value) -> Vec<Diagnostic> {
    let (mut diagnostics, scope) = (Vec::new(), Scope::new(root, settings));
    each_object(root, &Place::default(), &mut |frame, place| {
        let holds = |condition| scope.within(frame).decide(condition) == Some(true);
        let found = frame.block.rules.iter().filter_map(|rule| match *rule {
            Rule::PlanError(condition, message) if holds(condition) => {
                Some(Diagnostic::error("Invalid configuration", message))
            }
            Rule::PlanWarning(condition, message) if holds(condition) => {
                Some(Diagnostic::warning("Check the configuration", message))
            }
            _ => None,
        });
        diagnostics.extend(found.map(|diagnostic| diagnostic.at(place.path.clone())));
    });
    diagnostics
}

/// Visits the objects that the user wrote.
fn each_object<'a>(frame: Frame<'a>, place: &Place, visit: &mut dyn FnMut(Frame<'a>, &Place)) {
    visit(frame, place);
    for field in
        frame.block.fields.iter().filter(|field| field.ty.block().is_some() && !frame.sides(field).config.is_null())
    {
        map_objects(field, frame.sides(field), &place.field(field), &mut |inner, place| {
            each_object(inner, place, visit);
            Value::Null
        });
    }
}

/// The CLI leaves both of these to the provider.
fn check_mode(field: &Field, frame: Frame) -> Option<Diagnostic> {
    let (name, sides) = (field.name, frame.sides(field));
    match field.mode {
        Mode::Output if !sides.config.is_null() => Some(Diagnostic::error(
            format!("`{name}` is read-only"),
            "Only the API sets it. Remove it from the configuration.",
        )),
        Mode::Required if sides.new.is_null() && field.env.is_empty() && field.default.is_none() => {
            Some(Diagnostic::error(format!("`{name}` is required"), "It cannot be null."))
        }
        _ => None,
    }
}

fn check_field(field: &Field, value: &Value, path: &Path, diagnostics: &mut Vec<Diagnostic>) {
    if value.is_null() || value.is_unknown() || (field.unset_is_zero && value.as_str() == Some("")) {
        return;
    }
    if let Some(advice) = field.deprecated {
        diagnostics.push(Diagnostic::warning(format!("`{}` is deprecated", field.name), advice).at(path.clone()));
    }
    let mut scalars = Vec::new();
    gather(&field.ty, value, &mut scalars);
    let of_type = scalars.iter().find_map(|scalar| check_type(field.ty.innermost(), scalar).err());
    let failed = field.checks.iter().filter_map(|check| apply(check, field, value, &scalars).err());
    for requirement in of_type.into_iter().chain(failed) {
        diagnostics
            .push(Diagnostic::error(format!("Invalid value for `{}`", field.name), requirement).at(path.clone()));
    }
}

fn gather<'a>(ty: &Type, value: &'a Value, scalars: &mut Vec<&'a Value>) {
    match ty.element() {
        Some(element) => {
            value.items().iter().chain(value.entries().values()).for_each(|value| gather(element, value, scalars))
        }
        None if value.text().is_some() => scalars.push(value),
        None => {}
    }
}

fn require(holds: bool, requirement: impl FnOnce() -> String) -> Result<(), String> {
    if holds { Ok(()) } else { Err(format!("It must {}.", requirement())) }
}

fn check_type(ty: &Type, value: &Value) -> Result<(), String> {
    let text = value.as_str().unwrap_or_default();
    match ty {
        Type::Int => require(matches!(value, Value::Int(_)), || "be a whole number that fits in 64 bits".into()),
        Type::Float => require(value.as_f64().is_some_and(f64::is_finite), || "be a finite number".into()),
        Type::Json => text.parse::<Json>().map(drop).map_err(|why| format!("It must be JSON text: {why}.")),
        Type::Duration => require(scalar::parse_duration(text).is_ok(), || {
            "be a duration such as 90s or 1h30m, in units up to hours".into()
        }),
        Type::Quantity => {
            require(scalar::canonical_quantity(text).is_ok(), || "be a quantity such as 100m, 2 or 512Mi".into())
        }
        _ => Ok(()),
    }
}

fn apply(check: &Check, field: &Field, value: &Value, scalars: &[&Value]) -> Result<(), String> {
    let mut texts = scalars.iter().filter_map(|scalar| scalar.as_str());
    let count = value.items().len() + value.entries().len();
    // Unknown elements of a set may turn out to be one.
    let may_shrink = matches!(field.ty, Type::Set(_)) && value.has_unknown();
    let matcher = |pattern: &str| Regex::new(pattern).map_err(|why| why.to_string());
    match *check {
        Check::Min(bound) => require(scalars.iter().all(|number| !is_less(number, &bound.value())), || {
            format!("be at least {}", bound.value())
        }),
        Check::Max(bound) => require(scalars.iter().all(|number| !is_less(&bound.value(), number)), || {
            format!("be at most {}", bound.value())
        }),
        Check::MinLength(least) => {
            require(texts.all(|text| text.chars().count() >= least), || format!("have at least {least} characters"))
        }
        Check::MaxLength(most) => {
            require(texts.all(|text| text.chars().count() <= most), || format!("have at most {most} characters"))
        }
        Check::MinItems(least) => require(count >= least, || format!("have at least {least} elements")),
        Check::MaxItems(most) => require(count <= most || may_shrink, || format!("have at most {most} elements")),
        Check::Pattern(pattern) => matcher(pattern).and_then(|regex| {
            require(texts.all(|text| regex.is_match(text)), || format!("match the pattern {pattern}"))
        }),
        Check::KeyPattern(pattern) => matcher(pattern).and_then(|regex| {
            require(value.entries().keys().all(|key| regex.is_match(key)), || {
                format!("have keys that match the pattern {pattern}")
            })
        }),
        Check::OneOf(allowed) => {
            let any_case = field.equivalent.iter().any(|kind| matches!(kind, Equivalence::Case));
            let is_allowed = |text: &str| {
                allowed.iter().any(|value| *value == text || (any_case && value.eq_ignore_ascii_case(text)))
            };
            require(texts.all(is_allowed), || {
                format!("be one of {}", allowed.iter().map(|value| format!("{value:?}")).collect::<Vec<_>>().join(", "))
            })
        }
        Check::Format(format) => texts.try_for_each(|text| check_format(format, text)),
        Check::Hook(hook) => texts.try_for_each(hook),
    }
}

fn is_less(first: &Value, second: &Value) -> bool {
    match (first, second) {
        (Value::Int(first), Value::Int(second)) => first < second,
        _ => first.as_f64() < second.as_f64(),
    }
}

fn check_format(format: Format, text: &str) -> Result<(), String> {
    let is_cidr = || {
        let (address, size) = text.split_once('/')?;
        let bits = if address.parse::<IpAddr>().ok()?.is_ipv4() { 32 } else { 128 };
        size.parse::<u8>().ok().filter(|size| *size <= bits)
    };
    let (holds, form) = match format {
        Format::Cidr => (is_cidr().is_some(), "a network such as 10.0.0.0/16"),
        Format::Ip => (text.parse::<IpAddr>().is_ok(), "an IP address"),
        Format::Timestamp => (text.parse::<jiff::Timestamp>().is_ok(), "an RFC 3339 time such as 2030-01-31T08:00:00Z"),
        Format::TimeOfDay => (time_of_day(text).is_some(), "a time of day such as 03:00"),
        Format::Url => (url::Url::parse(text).is_ok_and(|url| url.has_host()), "an absolute URL"),
    };
    require(holds, || format!("be {form}"))
}

fn check_rule(rule: &Rule, here: Frame, root: Frame, scope: &Scope, place: &Place) -> Option<Diagnostic> {
    let value = |path: &str, frame_value: fn(Frame<'_>) -> &Value| match path.strip_prefix('/') {
        Some(path) => frame_value(root).at(path).clone(),
        None => frame_value(here).at(path).clone(),
    };
    // `false` clashes with nothing, and an unknown value may yet be null.
    let is_on = |path: &str, side| matches!(value(path, side), value if value.is_set() && !value.is_unknown() && value != Value::Bool(false));
    let may_be_set = |path: &str| value(path, |frame| frame.new).is_set();
    let several = |paths: &[&str]| {
        let names_twins =
            paths.iter().any(|path| here.block.field(path).is_some_and(|field| field.write_only.is_some()));
        let side: fn(Frame<'_>) -> &Value = if names_twins { |frame| frame.config } else { |frame| frame.new };
        paths.iter().filter(|path| is_on(path, side)).count() > 1
    };
    let names = |paths: &[&str]| {
        paths.iter().map(|path| format!("`{}`", path.trim_start_matches('/'))).collect::<Vec<_>>().join(", ")
    };
    let none = |paths: &[&str]| !paths.iter().any(|path| may_be_set(path));
    let is_written_empty = |path: &str| {
        let is_argument = here.block.field(path).is_some_and(|it| it.unset_is_zero && it.ty.block().is_none());
        is_argument && !here.new.member(path).is_null() && !here.new.member(path).is_set()
    };
    let error = |detail: String| Diagnostic::error("Invalid combination of arguments", detail);
    let diagnostic = match *rule {
        Rule::ExactlyOneOf(paths) if none(paths) || several(paths) => {
            error(format!("Set exactly one of {}.", names(paths)))
        }
        // As under the old Go SDK, an empty text or list is enough for this rule.
        Rule::AtLeastOneOf(paths) if none(paths) && !paths.iter().any(|path| is_written_empty(path)) => {
            error(format!("Set at least one of {}.", names(paths)))
        }
        Rule::AtMostOneOf(paths) if several(paths) => error(format!("Set only one of {}.", names(paths))),
        Rule::Requires(field, needed) if is_on(field, |frame| frame.new) && none(&[needed]) => {
            error(format!("`{field}` also needs {}.", names(&[needed])))
        }
        Rule::Error(condition, message) if scope.decide(condition) == Some(true) => {
            Diagnostic::error("Invalid configuration", message)
        }
        Rule::Warning(condition, message) if scope.decide(condition) == Some(true) => {
            Diagnostic::warning("Check the configuration", message)
        }
        _ => return None,
    };
    Some(diagnostic.at(place.path.clone()))
}
