//! Compiles conditions, values and templates to Rust.

use std::time::Duration;

use proc_macro2::{Literal, TokenStream};
use quote::{format_ident, quote};

use super::paths::Need;
use crate::model::{Expr, Function, Json, Operator, Part, Ref, Space, Template};

/// The variable through which code sees values: a `Scope` called `at`, or a `Run` called `run`.
#[derive(Clone, Copy)]
pub(super) struct Seen(&'static str);

pub(super) const AT: Seen = Seen("at");
pub(super) const RUN: Seen = Seen("run");
/// The run for an object that shared steps are `within`.
pub(super) const INNER: Seen = Seen("inner");

/// A `Literal`, for static data.
pub(super) fn literal(value: &Json) -> TokenStream {
    match (value, value.as_i64().map(Literal::i64_unsuffixed)) {
        (_, Some(number)) => quote!(Literal::Int(#number)),
        (Json::Bool(flag), _) => quote!(Literal::Bool(#flag)),
        (Json::String(text), _) => quote!(Literal::Text(#text)),
        _ => {
            let text = json_text(value);
            quote!(Literal::Json(#text))
        }
    }
}

/// JSON reads better without a backslash before each quote.
fn json_text(value: &Json) -> TokenStream {
    let text = value.to_string();
    let is_plain = text.contains('"') && !text.contains("\"#") && text.is_ascii();
    is_plain.then(|| format!("r#\"{text}\"#").parse().ok()).flatten().unwrap_or_else(|| quote!(#text))
}

pub(super) fn duration(length: Duration) -> TokenStream {
    let (unit, count) = match length.as_millis() {
        millis if millis % 60_000 == 0 => ("mins", millis / 60_000),
        millis if millis % 1000 == 0 => ("secs", millis / 1000),
        millis => ("millis", millis),
    };
    let (function, count) = (format_ident!("from_{unit}"), Literal::u128_unsuffixed(count));
    quote!(Duration::#function(#count))
}

pub(super) fn interval(length: Option<Duration>) -> TokenStream {
    duration(length.unwrap_or(Duration::from_secs(10)))
}

impl Seen {
    fn variable(self) -> proc_macro2::Ident {
        format_ident!("{}", self.0)
    }

    pub fn parameter(self, expr: &Expr) -> proc_macro2::Ident {
        let looks = expr.any(&|part| match part {
            Expr::Call(function, _) => {
                matches!(function, Function::Creating | Function::Uuid) || function.needs_reply()
            }
            _ => matches!(part, Expr::Ref(_) | Expr::Text(_)),
        });
        if looks { self.variable() } else { format_ident!("_") }
    }

    /// A closure that decides the condition.
    pub fn condition_closure(self, expr: &Expr) -> TokenStream {
        let (parameter, body) = (self.parameter(expr), self.condition(expr));
        quote!(|#parameter| #body)
    }

    /// A closure that gives the value.
    pub fn value_closure(self, expr: &Expr) -> TokenStream {
        let (parameter, body) = (self.parameter(expr), self.value(expr));
        quote!(|#parameter| #body)
    }

    /// Code of type `bool`.
    pub fn condition(self, expr: &Expr) -> TokenStream {
        let seen = self.variable();
        match expr {
            Expr::Literal(Json::Bool(flag)) => quote!(#flag),
            Expr::Not(inner) => match &**inner {
                Expr::Not(twice) => self.condition(twice),
                Expr::Binary(left, operator, right) if let Some(opposite) = opposite(*operator) => {
                    self.comparison(left, opposite, right)
                }
                _ => {
                    let inner = self.operand(inner, None);
                    quote!(!#inner)
                }
            },
            Expr::Binary(left, operator @ (Operator::And | Operator::Or), right) => {
                let (left, right) = (self.operand(left, Some(*operator)), self.operand(right, Some(*operator)));
                if *operator == Operator::And { quote!(#left && #right) } else { quote!(#left || #right) }
            }
            Expr::Binary(left, operator, right) if *operator != Operator::Fallback => {
                self.comparison(left, *operator, right)
            }
            Expr::Call(function, arguments) if function.gives_bool() => {
                let paths = arguments.iter().flat_map(Expr::refs).map(Ref::anchored);
                let values: Vec<TokenStream> = arguments.iter().map(|argument| self.value(argument)).collect();
                match (function, &values[..], &arguments[..]) {
                    (Function::Set, [value], _) => quote!(#value.is_set()),
                    (Function::Newer, [first, second], _) => quote!(#first.is_newer_than(#second)),
                    (Function::Matches, [text, _], [_, Expr::Literal(Json::String(pattern))]) => {
                        quote!(#text.matches(#pattern))
                    }
                    (Function::Configured, ..) => quote!(#seen.configured(#(#paths)*)),
                    (Function::Changed, ..) => quote!(#seen.changed(&[#(#paths),*])),
                    _ => quote!(#seen.creating()),
                }
            }
            _ => {
                let value = self.value(expr);
                quote!(#value.is_true())
            }
        }
    }

    /// A condition inside `parent`, or inside `!`, in brackets if it needs them.
    pub fn operand(self, expr: &Expr, parent: Option<Operator>) -> TokenStream {
        let code = self.condition(expr);
        match expr {
            Expr::Binary(_, operator @ (Operator::And | Operator::Or), _) if Some(*operator) != parent => {
                quote!((#code))
            }
            Expr::Not(inner)
                if matches!(**inner, Expr::Not(_))
                    && inner.any(&|part| matches!(part, Expr::Binary(_, Operator::Or, _))) =>
            {
                quote!((#code))
            }
            _ => code,
        }
    }

    fn comparison(self, left: &Expr, operator: Operator, right: &Expr) -> TokenStream {
        let (first, second, loose) = (self.value(left), self.value(right), self.convertible(right));
        match operator {
            Operator::Equal => quote!(#first.equals(#loose)),
            Operator::NotEqual => quote!(!#first.equals(#loose)),
            Operator::In => quote!(#first.is_in(#second)),
            _ => {
                let symbol: TokenStream = operator.symbol().parse().unwrap_or_default();
                quote!(#first.number() #symbol #second.number())
            }
        }
    }

    /// Code of a type that converts into `Value`.
    pub fn convertible(self, expr: &Expr) -> TokenStream {
        match expr {
            Expr::Literal(Json::String(text)) => quote!(#text),
            Expr::Literal(Json::Bool(flag)) => quote!(#flag),
            Expr::Literal(number) if let Some(number) = number.as_i64().map(Literal::i64_suffixed) => quote!(#number),
            Expr::Not(_) => self.condition(expr),
            Expr::Binary(_, operator, _) if *operator != Operator::Fallback => self.condition(expr),
            Expr::Call(function, _) if function.gives_bool() => self.condition(expr),
            _ => self.value(expr),
        }
    }

    /// Code of type `Value`.
    pub fn value(self, expr: &Expr) -> TokenStream {
        let seen = self.variable();
        match expr {
            Expr::Literal(Json::Null) => quote!(Value::Null),
            Expr::Literal(data) if !(data.is_string() || data.is_boolean() || data.is_i64()) => {
                let text = json_text(data);
                quote!(Value::data(#text))
            }
            Expr::Ref(reference) => self.reference(reference),
            Expr::Text(template) => {
                let arguments = self.template(template);
                quote!(#seen.text(#arguments))
            }
            Expr::List(items) => {
                let items = items.iter().map(|item| self.value(item));
                quote!(Value::list(&[#(#items),*]))
            }
            Expr::Object(entries) => {
                let entries = entries
                    .iter()
                    .map(|(key, value)| (key, self.value(value)))
                    .map(|(key, value)| quote!((#key, #value)));
                quote!(Value::from_members([#(#entries),*]))
            }
            Expr::Binary(first, Operator::Fallback, second) => {
                let (first, second) = (self.value(first), self.convertible(second));
                quote!(#first.or(#second))
            }
            Expr::When(condition, value) => {
                // A session's fact may cost a call.
                let is_costly = value.refs().iter().any(|reference| reference.space == Space::Session);
                let (condition, value) = (self.condition(condition), self.value(value));
                if is_costly {
                    quote!(if #condition { Some(#value) } else { None }.unwrap_or_default())
                } else {
                    quote!(#value.when(#condition))
                }
            }
            Expr::Call(function, arguments) if !function.gives_bool() => self.function(*function, arguments),
            _ => {
                let convertible = self.convertible(expr);
                quote!(Value::from(#convertible))
            }
        }
    }

    fn function(self, function: Function, arguments: &[Expr]) -> TokenStream {
        let values: Vec<TokenStream> = arguments.iter().map(|argument| self.value(argument)).collect();
        let seen = self.variable();
        match (function, &values[..], arguments) {
            (Function::Count, [value], _) => quote!(#value.count()),
            (Function::Name, [value], _) => quote!(#value.name()),
            (Function::Extract, [text, _], [_, Expr::Literal(Json::String(pattern))]) => {
                quote!(#text.extract(#pattern))
            }
            (Function::Added | Function::Removed, [new], [Expr::Ref(field)]) => {
                let old = self.reference(&Ref { space: Space::Old, ..field.clone() });
                if function == Function::Added {
                    quote!(#new.without(#old))
                } else {
                    quote!(#old.keys().without(#new.keys()))
                }
            }
            (Function::Without, [all, other], _) => quote!(#all.without(#other)),
            (Function::Without, [all, other, members], _) => quote!(#all.without_by(#other, #members)),
            (Function::WithoutPrefixes, [all, prefixes], _) => quote!(#all.without_prefixes(#prefixes)),
            (Function::Keys, [map], _) => quote!(#map.keys()),
            (Function::Timestamp, [seconds], _) => quote!(specform_runtime::api::timestamp(#seconds)),
            (Function::Catalog, [service, region], _) => quote!(#seen.catalog(#service, #region)?),
            (Function::Status, ..) => quote!(#seen.status()),
            (Function::Header, _, [name]) => {
                let name = self.convertible(name);
                quote!(#seen.header(#name))
            }
            (Function::Uuid, ..) => quote!(#seen.uuid()?),
            (Function::Reply, ..) => quote!(#seen.reply("")),
            (Function::Subdomain, [url, label], _) => quote!(#url.with_subdomain(#label)),
            (Function::Union, ..) => quote!(Value::union(&[#(#values),*])),
            _ => quote!(Value::merge(&[#(#values),*])),
        }
    }

    fn reference(self, reference: &Ref) -> TokenStream {
        let (seen, path) = (self.variable(), reference.anchored());
        match reference.space {
            Space::New => quote!(#seen.get(#path)),
            Space::Old => quote!(#seen.old(#path)),
            Space::Provider => quote!(#seen.provider(#path)),
            Space::Reply => quote!(#seen.reply(#path)),
            Space::Saved => quote!(#seen.saved(#path)),
            Space::Api => quote!(#seen.api(#path)?),
            Space::OldApi => quote!(#seen.old_api(#path)?),
            Space::Live => quote!(#seen.live(#path)?),
            Space::Session => quote!(#seen.session(#path)?),
            Space::Temp => quote!(#seen.temp(#path)?),
            Space::Operation => quote!(operation.clone()),
            Space::NamedPath | Space::NamedValue => {
                let parameter = Need::of(reference).map(Need::ident);
                quote!(#parameter()?)
            }
        }
    }

    /// Code of type `Result<String>`.
    pub fn path(self, template: &Template) -> TokenStream {
        let (seen, arguments) = (self.variable(), self.template(template));
        quote!(#seen.path(#arguments))
    }

    /// The two arguments of `text`, `path` and the like. Fields stand in the text by name, as in `format!`.
    pub fn template(self, template: &Template) -> TokenStream {
        let (text, values) = self.template_with(template, |value| self.value(value), true);
        quote!(#text, #values)
    }

    pub fn template_with(
        self,
        template: &Template,
        code: impl Fn(&Expr) -> TokenStream,
        by_name: bool,
    ) -> (String, TokenStream) {
        let (mut text, mut values) = (String::new(), Vec::new());
        for part in &template.0 {
            let (value, plus) = match part {
                Part::Text(plain) => {
                    text.push_str(&plain.replace('{', "{{").replace('}', "}}"));
                    continue;
                }
                Part::Value(value) => (value, ""),
                Part::Segments(value) => (value, "+"),
            };
            match placeholder(value).filter(|_| by_name) {
                Some(name) => text.push_str(&format!("{{{plus}{name}}}")),
                None => {
                    text.push_str(&format!("{{{plus}}}"));
                    values.push(code(value));
                }
            }
        }
        // Clippy wants no clone made only to be put in a slice.
        match template.values().filter(|value| placeholder(value).is_none()).collect::<Vec<_>>()[..] {
            [Expr::Ref(Ref { space: Space::Operation, .. })] => (text, quote!(std::slice::from_ref(operation))),
            _ => (text, quote!(&[#(#values),*])),
        }
    }
}

/// How a field, or its short name, stands in a template that the runtime fills.
fn placeholder(value: &Expr) -> Option<String> {
    match value {
        Expr::Ref(field) if field.space == Space::New => Some(field.anchored()),
        Expr::Call(Function::Name, arguments) if let [field @ Expr::Ref(_)] = &arguments[..] => {
            Some(format!("{}:name", placeholder(field)?))
        }
        _ => None,
    }
}

fn opposite(operator: Operator) -> Option<Operator> {
    use Operator::*;
    let pairs = [(Equal, NotEqual), (Less, GreaterOrEqual), (Greater, LessOrEqual)];
    pairs
        .into_iter()
        .flat_map(|(first, second)| [(first, second), (second, first)])
        .find(|(first, _)| *first == operator)
        .map(|(_, second)| second)
}
