//! Type-checks conditions and values against the fields that they can see.

use super::Lowering;
use crate::model::{ApiPath, Expr, Function, Json, Object, Operator, Ref, Space, Template, Type};
use crate::problem::{Site, suggest};

/// What an expression can see where it is written.
#[derive(Clone, Copy)]
pub(super) struct View<'a> {
    pub here: &'a Object,
    pub root: &'a Object,
    pub settings: &'a Object,
    pub spaces: &'a [Space],
}

/// Known at plan time.
pub(super) const PLAN: &[Space] = &[Space::New, Space::Old, Space::Provider];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Shape {
    /// From the API or null, so anything.
    Any,
    Bool,
    Number,
    Text,
    List,
    Map,
}

impl Shape {
    pub fn of(ty: &Type) -> Shape {
        match ty {
            Type::Bool => Shape::Bool,
            Type::Int | Type::Float => Shape::Number,
            Type::List(_) | Type::Set(_) => Shape::List,
            Type::Map(_) | Type::Object(_) => Shape::Map,
            _ => Shape::Text,
        }
    }

    fn words(self) -> &'static str {
        match self {
            Shape::Any => "anything",
            Shape::Bool => "a bool",
            Shape::Number => "a number",
            Shape::Text => "text",
            Shape::List => "a list",
            Shape::Map => "a map or an object",
        }
    }
}

/// The type at a dotted path, or a message and help. A number or `*` picks an element.
pub(super) fn resolve<'a>(object: &'a Object, path: &str) -> Result<&'a Type, (String, String)> {
    let member = |object: &'a Object, name: &str| match object.field(name) {
        Some(field) => Ok(&field.ty),
        None => {
            Err((format!("there is no field `{path}`"), suggest(name, object.fields.iter().map(|field| &field.name))))
        }
    };
    let mut names = path.split('.');
    let first = member(object, names.next().unwrap_or_default())?;
    names.try_fold(first, |ty, name| match ty {
        Type::Object(object) => member(object, name),
        Type::Map(element) => Ok(&**element),
        Type::List(element) if name == "*" || name.parse::<usize>().is_ok() => Ok(&**element),
        Type::List(_) => {
            Err((format!("`{path}` passes through a list"), format!("pick an element, as in `.0.{name}`")))
        }
        _ => Err((format!("`{path}` looks inside a `{ty}`"), format!("end the path before `.{name}`"))),
    })
}

impl<'a> View<'a> {
    fn type_of(&self, reference: &Ref) -> Option<Result<&'a Type, (String, String)>> {
        let object = match reference.space {
            Space::Provider => self.settings,
            Space::New | Space::Old if reference.root => self.root,
            Space::New | Space::Old => self.here,
            _ => return None,
        };
        Some(resolve(object, &reference.path))
    }
}

impl Lowering<'_> {
    pub(super) fn check_condition(&mut self, condition: Option<&Expr>, view: View, site: &Site) {
        if let Some(condition) = condition {
            self.expect(condition, Shape::Bool, view, site);
        }
    }

    pub(super) fn check_template(&mut self, template: &Template, view: View, site: &Site) {
        template.values().for_each(|value| self.expect(value, Shape::Any, view, site));
    }

    pub(super) fn expect(&mut self, expr: &Expr, wanted: Shape, view: View, site: &Site) {
        let found = self.shape(expr, view, site);
        if found != wanted && found != Shape::Any && wanted != Shape::Any {
            let help = match wanted {
                Shape::Bool => format!("compare it with something, or write `set({expr})`"),
                _ => format!("use {} here", wanted.words()),
            };
            self.problem(site, format!("`{expr}` is {}, not {}", found.words(), wanted.words()), help);
        }
    }

    fn shape(&mut self, expr: &Expr, view: View, site: &Site) -> Shape {
        match expr {
            Expr::Literal(Json::Null) => Shape::Any,
            Expr::Literal(Json::Bool(_)) => Shape::Bool,
            Expr::Literal(Json::Number(_)) => Shape::Number,
            Expr::Literal(Json::String(_)) => Shape::Text,
            Expr::Literal(Json::Array(_)) => Shape::List,
            Expr::Literal(Json::Object(_)) => Shape::Map,
            Expr::Ref(reference) => self.reference(reference, view, site),
            Expr::Text(_) | Expr::List(_) | Expr::Object(_) => {
                expr.children().into_iter().for_each(|child| self.expect(child, Shape::Any, view, site));
                match expr {
                    Expr::Text(_) => Shape::Text,
                    Expr::List(_) => Shape::List,
                    _ => Shape::Map,
                }
            }
            Expr::Not(inner) => {
                self.expect(inner, Shape::Bool, view, site);
                Shape::Bool
            }
            Expr::When(condition, value) => {
                self.expect(condition, Shape::Bool, view, site);
                self.shape(value, view, site)
            }
            Expr::Binary(left, operator, right) => self.binary(left, *operator, right, view, site),
            Expr::Call(function, arguments) => self.function(*function, arguments, view, site),
        }
    }

    fn reference(&mut self, reference: &Ref, view: View, site: &Site) -> Shape {
        if !view.spaces.contains(&reference.space) {
            let help = match view.spaces.contains(&Space::New) {
                true => {
                    "name a field, or a setting as `provider.NAME`; a field whose name is also a prefix is `self.NAME`"
                }
                false => "name a setting, as `provider.NAME`",
            };
            self.problem(site, format!("`{reference}` is not available here"), help);
            return Shape::Any;
        }
        match view.type_of(reference) {
            Some(Ok(ty)) => return Shape::of(ty),
            Some(Err((message, help))) => self.problem(site, message, help),
            None => {
                if let Err(why) = ApiPath::parse(&reference.path) {
                    self.problem(
                        site,
                        format!("`{reference}` is not a path: {why}"),
                        "write it like `reply.items[0].id`",
                    );
                }
            }
        }
        Shape::Any
    }

    fn binary(&mut self, left: &Expr, operator: Operator, right: &Expr, view: View, site: &Site) -> Shape {
        use Operator::*;
        let operands = match operator {
            And | Or => Shape::Bool,
            Less | LessOrEqual | Greater | GreaterOrEqual => Shape::Number,
            In => {
                self.expect(left, Shape::Any, view, site);
                if matches!(self.shape(right, view, site), Shape::Bool | Shape::Number | Shape::Text) {
                    self.problem(
                        site,
                        format!("`{right}` is not a list or a map"),
                        "write a list such as `['a', 'b']`, or use `matches` on text",
                    );
                }
                right.children().into_iter().for_each(|item| self.check_enum_value(left, item, view, site));
                return Shape::Bool;
            }
            Equal | NotEqual | Fallback => {
                let shape = self.shape(left, view, site);
                self.expect(right, shape, view, site);
                if operator == Fallback {
                    return shape;
                }
                self.check_enum_value(left, right, view, site);
                return Shape::Bool;
            }
        };
        self.expect(left, operands, view, site);
        self.expect(right, operands, view, site);
        Shape::Bool
    }

    /// The API may hold values that users cannot write, so only a new value is held to the list.
    fn check_enum_value(&mut self, field: &Expr, value: &Expr, view: View, site: &Site) {
        if let (Expr::Ref(reference), Expr::Literal(Json::String(text))) = (field, value)
            && let Some(Ok(Type::Enum(values))) = view.type_of(reference)
            && reference.space != Space::Old
            && !text.is_empty()
            && !values.contains(text)
        {
            self.problem(site, format!("`{reference}` is never '{text}'"), suggest(text, values));
        }
    }

    fn function(&mut self, function: Function, arguments: &[Expr], view: View, site: &Site) -> Shape {
        use Shape::*;
        let many = |shape| vec![shape; arguments.len().max(1)];
        let collection = match arguments.first() {
            Some(Expr::Ref(first)) if matches!(view.type_of(first), Some(Ok(Type::Map(_)))) => Map,
            Some(Expr::Call(..)) if function == Function::Without => Any,
            _ => List,
        };
        let (parameters, result, example) = match function {
            Function::Set => (vec![Any], Bool, "name"),
            Function::Configured => (vec![Any], Bool, "name"),
            Function::Changed => (many(Any), Bool, "size, tier"),
            Function::Creating => (vec![], Bool, ""),
            Function::Newer => (vec![Text, Text], Bool, "version, old.version"),
            Function::Matches => (vec![Any, Text], Bool, "name, '^test-'"),
            Function::Count => (vec![Any], Number, "zones"),
            Function::Name => (vec![Text], Text, "network"),
            Function::Extract => (vec![Text, Text], Text, "link, 'projects/([^/]+)'"),
            Function::Added => (vec![collection], collection, "zones"),
            Function::Removed => (vec![collection], List, "zones"),
            Function::Without if arguments.len() == 3 => (vec![List; 3], List, "old.rules, rules, ['port']"),
            Function::Without => (vec![collection, Any], Any, "labels, provider.labels"),
            Function::WithoutPrefixes => (vec![Map, List], Map, "labels, ['system/']"),
            Function::Keys => (vec![Map], List, "labels"),
            Function::Timestamp => (vec![Any], Text, "created_at"),
            Function::Union => (many(List), List, "old.zones, zones"),
            Function::Merge => (many(Map), Map, "provider.labels, labels"),
            Function::Catalog => (vec![Text, Text], Text, "'network', region"),
            Function::Subdomain => (vec![Text, Text], Text, "provider.url, name"),
            Function::Status => (vec![], Number, ""),
            Function::Header => (vec![Text], Text, "'Location'"),
            Function::Reply => (vec![], Any, ""),
            Function::Uuid => (vec![], Text, ""),
        };
        if function.needs_reply() && !view.spaces.contains(&Space::Reply) {
            self.problem(site, format!("`{}` is not available here", function.name()), "use it in a step or in `gone`");
        }
        if let (Function::Header, [Expr::Literal(Json::String(name))]) = (function, arguments) {
            self.check_header_name(name, site);
        }
        if function == Function::Uuid && !view.spaces.contains(&Space::Session) {
            self.problem(site, "`uuid` is not available here", "use it in a step or in a lifecycle's `headers`");
        }
        if function == Function::Catalog && !view.spaces.contains(&Space::Session) {
            self.problem(site, "`catalog` is not available here", "use it in an endpoint's `url` or in a step");
        }
        let takes_fields =
            matches!(function, Function::Configured | Function::Changed | Function::Added | Function::Removed);
        let is_field = |argument: &Expr| matches!(argument, Expr::Ref(Ref { space: Space::New, .. }));
        let takes_pattern = matches!(function, Function::Matches | Function::Extract);
        let pattern = match arguments.last() {
            Some(Expr::Literal(Json::String(pattern))) if takes_pattern => Some(pattern.clone()),
            _ => None,
        };
        if parameters.len() != arguments.len()
            || (takes_fields && !arguments.iter().all(is_field))
            || takes_pattern != pattern.is_some()
        {
            let name = function.name();
            self.problem(
                site,
                format!("these are not the arguments of `{name}`"),
                format!("write it like `{name}({example})`"),
            );
            return result;
        }
        self.pattern(&pattern, site);
        arguments.iter().zip(parameters).for_each(|(argument, shape)| self.expect(argument, shape, view, site));
        result
    }
}
