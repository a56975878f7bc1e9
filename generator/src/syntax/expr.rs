//! Conditions and values.

use std::fmt;

use serde_json::Value as Json;

use super::Template;

#[derive(Clone, Debug, PartialEq)]
pub enum Expr {
    Literal(Json),
    Ref(Ref),
    Text(Template),
    List(Vec<Expr>),
    Object(Vec<(String, Expr)>),
    Not(Box<Expr>),
    Binary(Box<Expr>, Operator, Box<Expr>),
    Call(Function, Vec<Expr>),
    /// The second if the first holds, otherwise null.
    When(Box<Expr>, Box<Expr>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Ref {
    pub space: Space,
    /// It starts at the resource, not at the object that it is written in.
    pub root: bool,
    /// Field names joined by dots, or an API path.
    pub path: String,
}

/// Where a reference looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Space {
    /// A field as it will be.
    New,
    /// A field as it was.
    Old,
    Provider,
    /// The new object in the API's form.
    Api,
    OldApi,
    /// The object as the server has it now.
    Live,
    /// The last step's reply.
    Reply,
    Saved,
    /// What logging in revealed.
    Session,
    /// The path of a private temporary file.
    Temp,
    /// In a waiter's `poll`, the operation's name.
    Operation,
    /// A named path that is left as its name, in a path. See `Lifecycle::by_name`.
    NamedPath,
    /// The same, where it stands for a value.
    NamedValue,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Or,
    And,
    Equal,
    NotEqual,
    LessOrEqual,
    GreaterOrEqual,
    Less,
    Greater,
    In,
    /// `??`: the first unless it is unset.
    Fallback,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Function {
    Set,
    Configured,
    Changed,
    Creating,
    Newer,
    Matches,
    Count,
    Name,
    Extract,
    Added,
    Removed,
    Union,
    Merge,
    /// A service's URL in a region, or in the login's own if that is unset.
    Catalog,
    /// A URL with a label put before its host.
    Subdomain,
    /// The HTTP status of the last call.
    Status,
    /// A header of its reply.
    Header,
    /// The whole of the last step's reply.
    Reply,
    /// A random UUID.
    Uuid,
    /// The elements or entries that another list or map lacks.
    Without,
    WithoutPrefixes,
    Keys,
    /// Seconds since 1970 as an RFC 3339 time.
    Timestamp,
}

impl Space {
    pub const PREFIXES: [(&str, Space); 9] = [
        ("old.api.", Space::OldApi),
        ("old.", Space::Old),
        ("provider.", Space::Provider),
        ("api.", Space::Api),
        ("live.", Space::Live),
        ("reply.", Space::Reply),
        ("saved.", Space::Saved),
        ("session.", Space::Session),
        ("temp.", Space::Temp),
    ];

    /// Whether its paths name the resource's fields.
    pub fn has_fields(self) -> bool {
        matches!(self, Space::New | Space::Old)
    }
}

impl Operator {
    pub fn symbol(self) -> &'static str {
        match self {
            Operator::Or => "or",
            Operator::And => "and",
            Operator::Equal => "==",
            Operator::NotEqual => "!=",
            Operator::LessOrEqual => "<=",
            Operator::GreaterOrEqual => ">=",
            Operator::Less => "<",
            Operator::Greater => ">",
            Operator::In => "in",
            Operator::Fallback => "??",
        }
    }
}

impl Function {
    /// The functions of the first release. Its length is part of its type, so it cannot grow.
    #[doc(hidden)]
    pub const ALL: [Function; 15] = {
        use Function::*;
        [
            Set, Configured, Changed, Creating, Newer, Matches, Count, Name, Extract, Added, Removed, Union, Merge,
            Catalog, Subdomain,
        ]
    };

    pub(crate) fn all() -> impl Iterator<Item = Function> {
        use Function::*;
        Self::ALL.into_iter().chain([Status, Header, Reply, Uuid]).chain([Without, WithoutPrefixes, Keys, Timestamp])
    }

    pub fn name(self) -> String {
        heck::AsSnakeCase(format!("{self:?}")).to_string()
    }

    /// Whether it looks at the last reply.
    pub fn needs_reply(self) -> bool {
        matches!(self, Function::Status | Function::Header | Function::Reply)
    }

    pub fn gives_bool(self) -> bool {
        use Function::*;
        matches!(self, Set | Configured | Changed | Creating | Newer | Matches)
    }
}

impl Ref {
    /// A prefix wins over a field of the same name, which `self.` then reaches.
    pub fn parse(text: &str) -> Self {
        let prefixed = Space::PREFIXES.iter().find_map(|(prefix, space)| Some((*space, text.strip_prefix(prefix)?)));
        let (space, path) = prefixed.unwrap_or((Space::New, text));
        let (root, path) = match (path.strip_prefix("root."), path.strip_prefix("self.")) {
            (Some(path), _) if space.has_fields() => (true, path),
            (_, Some(path)) if space.has_fields() => (false, path),
            _ => (false, path),
        };
        Ref { space, root, path: path.to_owned() }
    }

    /// The path as the runtime takes it, with a leading `/` if it starts at the resource.
    pub fn anchored(&self) -> String {
        format!("{}{}", if self.root { "/" } else { "" }, self.path)
    }
}

impl Expr {
    pub fn field(path: &str) -> Self {
        Expr::Ref(Ref { space: Space::New, root: false, path: path.to_owned() })
    }

    pub fn binary(self, operator: Operator, right: Expr) -> Self {
        Expr::Binary(Box::new(self), operator, Box::new(right))
    }

    pub fn children(&self) -> Vec<&Expr> {
        match self {
            Expr::Literal(_) | Expr::Ref(_) => Vec::new(),
            Expr::Text(template) => template.values().collect(),
            Expr::List(items) | Expr::Call(_, items) => items.iter().collect(),
            Expr::Object(entries) => entries.iter().map(|(_, value)| value).collect(),
            Expr::Not(inner) => vec![inner],
            Expr::Binary(left, _, right) | Expr::When(left, right) => vec![left, right],
        }
    }

    pub fn children_mut(&mut self) -> Vec<&mut Expr> {
        match self {
            Expr::Literal(_) | Expr::Ref(_) => Vec::new(),
            Expr::Text(template) => template.values_mut().collect(),
            Expr::List(items) | Expr::Call(_, items) => items.iter_mut().collect(),
            Expr::Object(entries) => entries.iter_mut().map(|(_, value)| value).collect(),
            Expr::Not(inner) => vec![inner],
            Expr::Binary(left, _, right) | Expr::When(left, right) => vec![left, right],
        }
    }

    /// Whether this or anything inside it passes the test.
    pub fn any(&self, test: &dyn Fn(&Expr) -> bool) -> bool {
        test(self) || self.children().into_iter().any(|child| child.any(test))
    }

    pub fn refs(&self) -> Vec<&Ref> {
        match self {
            Expr::Ref(reference) => vec![reference],
            other => other.children().into_iter().flat_map(Expr::refs).collect(),
        }
    }

    pub fn refs_mut(&mut self) -> Vec<&mut Ref> {
        match self {
            Expr::Ref(reference) => vec![reference],
            other => other.children_mut().into_iter().flat_map(Expr::refs_mut).collect(),
        }
    }

    /// Whether it needs more than the configuration, and so cannot be decided at validation.
    pub fn needs_plan(&self) -> bool {
        self.any(&|part| match part {
            Expr::Ref(reference) => reference.space != Space::New,
            Expr::Call(function, _) => {
                matches!(function, Function::Changed | Function::Creating | Function::Added | Function::Removed)
            }
            _ => false,
        })
    }
}

impl fmt::Display for Ref {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let prefix = Space::PREFIXES.iter().find(|(_, space)| *space == self.space).map_or("", |(prefix, _)| prefix);
        write!(out, "{prefix}{}{}", if self.root { "root." } else { "" }, self.path)
    }
}

/// Close to how a spec writes it, for messages and docs.
impl fmt::Display for Expr {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let list = |items: &[Expr]| items.iter().map(Expr::to_string).collect::<Vec<_>>().join(", ");
        let operand = |inner: &Expr| match inner {
            Expr::Binary(_, Operator::And | Operator::Or, _) | Expr::When(..) => format!("({inner})"),
            _ => inner.to_string(),
        };
        match self {
            Expr::Literal(Json::String(text)) if !text.contains('\'') => write!(out, "'{text}'"),
            Expr::Literal(value) => value.fmt(out),
            Expr::Ref(reference) => reference.fmt(out),
            Expr::Text(template) => write!(out, "\"{template}\""),
            Expr::List(items) => write!(out, "[{}]", list(items)),
            Expr::Object(entries) => {
                let entries: Vec<String> = entries.iter().map(|(key, value)| format!("{key}: {value}")).collect();
                write!(out, "{{{}}}", entries.join(", "))
            }
            Expr::Not(inner) => write!(out, "not {}", operand(inner)),
            Expr::Binary(left, operator, right) => match &**left {
                Expr::Binary(_, same, _) if same == operator => {
                    write!(out, "{left} {} {}", operator.symbol(), operand(right))
                }
                _ => write!(out, "{} {} {}", operand(left), operator.symbol(), operand(right)),
            },
            Expr::Call(function, arguments) => write!(out, "{}({})", function.name(), list(arguments)),
            Expr::When(condition, value) => write!(out, "{value} if {condition}"),
        }
    }
}
