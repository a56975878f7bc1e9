//! The list item that describes one field.

use std::fmt::Display;

use super::joined;
use super::markdown::{blocks, code, line};
use crate::counted;
use crate::model::{Change, Expr, Field, Format, Mode, Operator, Space, Style, Type};

/// What a field's entry depends on besides the field.
#[derive(Clone, Copy)]
pub struct Setting {
    pub style: Style,
    pub is_managed: bool,
    pub in_output: bool,
    /// What a parent says of every change inside it.
    pub fixed: Option<&'static str>,
}

impl Setting {
    pub fn inside(self, field: &Field) -> Setting {
        // The blocks style lets `id` be set, to no effect.
        let in_output = self.in_output || !field.is_settable() || field.site.keys == ["id"];
        let own = match field.change {
            Change::Replace => Some("forces replacement"),
            Change::Refuse => Some("cannot be changed"),
            _ => None,
        };
        // There are no blocks inside an attribute.
        let style = if field.is_block(self.style) { self.style } else { Style::Attributes };
        Setting { style, in_output, fixed: self.fixed.or(own).filter(|_| self.is_managed && !in_output), ..self }
    }
}

/// `members` is the anchor at which the field's own fields are listed.
pub fn of(field: &Field, setting: Setting, members: Option<&str>) -> String {
    let inside = setting.inside(field);
    let ty = type_name(&field.ty, !inside.in_output && field.is_block(setting.style));
    let mut marks = vec![members.map_or(ty.clone(), |anchor| format!("[{ty}](#{anchor})"))];
    let flags = [
        (!inside.in_output).then_some(if field.mode == Mode::Required { "**required**" } else { "optional" }),
        inside.fixed,
        field.write_only.as_ref().map(|_| "write-only").or(field.sensitive.then_some("sensitive")),
    ];
    marks.extend(flags.into_iter().flatten().map(str::to_owned));

    let mut notes = if inside.in_output { Vec::new() } else { notes(field, inside) };
    notes.extend(field.deprecated.iter().map(|advice| format!("**Deprecated:** {}", sentence(advice))));
    let head = format!("`{}` ({})", field.name, marks.join(", "));
    let description = blocks(&field.description);
    if description.contains('\n') {
        let paragraphs = format!("{head}\n\n{description}\n\n{}", notes.join(" "));
        let indented =
            paragraphs.trim_end().lines().map(|line| if line.is_empty() { String::new() } else { format!("  {line}") });
        return indented.collect::<Vec<_>>().join("\n").split_off(2);
    }
    let parts = [head, sentence(&field.description)].into_iter().chain(notes);
    parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ")
}

/// Any text on one line, ended so that another sentence can follow.
pub fn sentence(text: &str) -> String {
    let words = text.split_whitespace().collect::<Vec<_>>().join(" ").replace(char::is_control, "");
    let is_ended = words.is_empty() || words.trim_end_matches([')', '"']).ends_with(['.', '!', '?', ':', '。']);
    line(&words) + if is_ended { "" } else { "." }
}

fn type_name(ty: &Type, is_block: bool) -> String {
    let plural = |element: &Type| match type_name(element, is_block) {
        name if element.element().is_some() => name.replacen(" of ", "s of ", 1),
        name => name.replace(" or ", "s or ") + "s",
    };
    match ty {
        Type::String | Type::Enum(_) => "string".to_owned(),
        Type::Int => "integer".to_owned(),
        Type::Float => "number".to_owned(),
        Type::Bool => "bool".to_owned(),
        Type::Json => "JSON string".to_owned(),
        Type::Duration => "duration string".to_owned(),
        Type::Quantity => "quantity string".to_owned(),
        Type::IntOrString => "integer or string".to_owned(),
        Type::List(element) => format!("list of {}", plural(element)),
        Type::Set(element) => format!("set of {}", plural(element)),
        Type::Map(element) => format!("map of {}", plural(element)),
        Type::Object(_) => if is_block { "block" } else { "object" }.to_owned(),
    }
}

/// What the spec's options mean for someone who sets the field.
fn notes(field: &Field, inside: Setting) -> Vec<String> {
    let checks = &field.checks;
    let each = if field.ty.element().is_some() { "Each must" } else { "Must" };
    let values = match field.ty.innermost() {
        Type::Enum(values) => {
            Some(format!("{each} be {}.", joined(&values.iter().map(code).collect::<Vec<_>>(), "or")))
        }
        _ => None,
    };
    let count = |least: Option<usize>, most: Option<usize>, unit: &str| {
        let unit = counted(most.or(least)?, unit).split_once(' ')?.1.to_owned();
        Some(format!("{} {unit}", range(least, most)?))
    };
    let replacement = match &field.change {
        _ if !inside.is_managed || inside.fixed.is_some() => None,
        _ if field.diff.own_calls => {
            Some("What forces replacement in an element replaces only that element.".to_owned())
        }
        Change::ReplaceOnPresence => Some("Adding or removing it forces replacement.".to_owned()),
        Change::ReplaceIf(condition) => Some(format!("A change forces replacement if {}.", code(condition))),
        _ => None,
    };
    let notes = [
        values,
        range(checks.min, checks.max).map(|range| format!("{each} be {range}.")),
        count(checks.min_length, checks.max_length, "character").map(|count| format!("{each} have {count}.")),
        checks.pattern.as_ref().map(|pattern| format!("{each} match {}.", code(pattern))),
        checks.key_pattern.as_ref().map(|pattern| format!("Keys must match {}.", code(pattern))),
        checks.format.map(|format| format!("{each} be {}.", format_name(format))),
        count(checks.min_items, checks.max_items, "item").map(|count| format!("Takes {count}.")),
        default(field),
        replacement,
    ];
    notes.into_iter().flatten().collect()
}

fn range<T: Display + PartialEq>(least: Option<T>, most: Option<T>) -> Option<String> {
    Some(match (least, most) {
        (Some(least), Some(most)) if least == most => format!("exactly {least}"),
        (Some(least), Some(most)) => format!("from {least} to {most}"),
        (Some(least), None) => format!("at least {least}"),
        (None, most) => format!("at most {}", most?),
    })
}

fn format_name(format: Format) -> &'static str {
    match format {
        Format::Cidr => "a network in CIDR notation",
        Format::Ip => "an IP address",
        Format::Timestamp => "an RFC 3339 time",
        Format::TimeOfDay => "a time of day, as `HH:MM`",
        Format::Url => "an absolute URL",
    }
}

fn default(field: &Field) -> Option<String> {
    let mut sources = Vec::new();
    if !field.env.is_empty() {
        sources.push(format!(
            "the environment variable {}",
            joined(&field.env.iter().map(code).collect::<Vec<_>>(), "or")
        ));
    }
    sources.extend(field.default_from.iter().map(source));
    sources.extend(field.default.iter().map(code));
    if sources.is_empty() && field.mode == Mode::Computed && field.derived.is_none() {
        sources.push("what the API chooses".to_owned());
    }
    (!sources.is_empty()).then(|| format!("Defaults to {}.", sources.join(", or else ")))
}

fn source(value: &Expr) -> String {
    match value {
        Expr::Binary(first, Operator::Fallback, next) => format!("{}, or else {}", source(first), source(next)),
        Expr::When(condition, value) => format!("{} if {}", source(value), code(condition)),
        Expr::Ref(reference) if reference.space == Space::Provider => {
            format!("the provider's {}", code(&reference.path))
        }
        other => code(other),
    }
}
