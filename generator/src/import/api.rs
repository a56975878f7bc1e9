//! An API as every format is read: calls, and the shapes that they send and get.

use std::ops::Index;

use indexmap::IndexMap;

use super::media::Media;
use super::route::Route;
use crate::spec::{Json, Pages, States, Step};

#[derive(Debug, Default)]
pub struct Api {
    pub title: String,
    pub version: String,
    /// Its base URL, which may have `{variables}` and may lack a host.
    pub server: String,
    pub variables: Vec<Variable>,
    pub auth: Vec<Scheme>,
    pub calls: Vec<Call>,
    pub shapes: Vec<Shape>,
    /// The shape of an error reply.
    pub error: Option<ShapeId>,
    /// Objects follow Kubernetes' conventions.
    pub kubernetes: bool,
    /// What could not be read.
    pub notes: Vec<String>,
}

#[derive(Debug)]
pub struct Variable {
    pub name: String,
    pub default: Option<String>,
}

#[derive(Debug, PartialEq)]
pub enum Scheme {
    Bearer,
    Basic,
    HeaderKey {
        header: String,
        prefix: Option<String>,
    },
    QueryKey(String),
    OAuth2 {
        token_url: String,
    },
    /// OAuth 2 with a user's name and password.
    OAuth2Password {
        token_url: String,
    },
    ClientCertificate,
    Kubernetes,
    Google,
    /// AWS's request signing, for the service of this name, whose hosts start with `host` if they are AWS's usual ones.
    Aws {
        service: String,
        host: Option<String>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Method {
    Get,
    Post,
    Put,
    Patch,
    Delete,
}

impl Method {
    pub const ALL: [Method; 5] = [Method::Get, Method::Post, Method::Put, Method::Patch, Method::Delete];

    /// Its key in a description, and in a step.
    pub fn key(self) -> &'static str {
        match self {
            Method::Get => "get",
            Method::Post => "post",
            Method::Put => "put",
            Method::Patch => "patch",
            Method::Delete => "delete",
        }
    }

    /// Where a step holds the path that it calls in this way.
    pub fn path_in(self, step: &mut Step) -> &mut Option<String> {
        match self {
            Method::Get => &mut step.get,
            Method::Post => &mut step.post,
            Method::Put => &mut step.put,
            Method::Patch => &mut step.patch,
            Method::Delete => &mut step.delete,
        }
    }
}

#[derive(Debug)]
pub struct Call {
    pub method: Method,
    pub route: Route,
    pub parameters: Vec<Parameter>,
    /// Its name, summary and description.
    pub prose: String,
    pub body: Option<ShapeId>,
    pub sends: Media,
    /// What it takes, if that is a body which no step can send.
    pub foreign_body: Option<String>,
    pub reply: Option<ShapeId>,
    pub gets: Media,
    /// Every status that it may answer with.
    pub statuses: Vec<u16>,
    /// The name and description of each header that comes with success.
    pub reply_headers: Vec<(String, String)>,
    /// Examples of the reply.
    pub examples: Vec<Json>,
    /// It is marked as answering before its work is done.
    pub long_running: bool,
    pub deprecated: bool,
    /// The API names objects by their whole path.
    pub full_names: bool,
    /// The member of the reply that holds a list, and how that goes on, where the description says so.
    pub pages: Option<(String, Pages)>,
    /// The states in which its reply is ready or broken, where the description says so.
    pub awaited: Option<States>,
}

impl Call {
    pub fn new(method: Method, path: &str) -> Self {
        Call {
            method,
            route: Route::parse(path),
            parameters: Vec::new(),
            prose: String::new(),
            body: None,
            sends: Media::Json,
            foreign_body: None,
            reply: None,
            gets: Media::Json,
            statuses: Vec::new(),
            reply_headers: Vec::new(),
            examples: Vec::new(),
            long_running: false,
            deprecated: false,
            full_names: false,
            pages: None,
            awaited: None,
        }
    }

    /// Whether it may answer before its work is done.
    pub fn is_asynchronous(&self) -> bool {
        self.long_running || self.statuses.contains(&202)
    }

    /// The description of its `Location` header, if it has one.
    pub fn location(&self) -> Option<&str> {
        self.reply_headers.iter().find(|(name, _)| name.eq_ignore_ascii_case("location")).map(|(_, prose)| &**prose)
    }

    pub fn at(&self, place: Location) -> impl Iterator<Item = &Parameter> {
        self.parameters.iter().filter(move |parameter| parameter.place == place)
    }
}

impl std::fmt::Display for Call {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(out, "{} /{}", self.method.key().to_uppercase(), self.route)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Location {
    Path,
    Query,
    Header,
}

#[derive(Debug)]
pub struct Parameter {
    pub name: String,
    pub place: Location,
    pub member: Member,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct ShapeId(pub usize);

impl ShapeId {
    /// Every API's first shape is plain text.
    pub const TEXT: ShapeId = ShapeId(0);
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Kind {
    #[default]
    Any,
    Bool,
    Int,
    /// An integer that travels as a string.
    IntText,
    IntOrText,
    Float,
    Text,
    List(ShapeId),
    Map(ShapeId),
    /// It has at least one member.
    Object,
}

impl Kind {
    pub fn is_scalar(self) -> bool {
        !matches!(self, Kind::Any | Kind::List(_) | Kind::Map(_) | Kind::Object)
    }
}

#[derive(Clone, Debug, Default)]
pub struct Shape {
    /// The name that the description gives it.
    pub name: Option<String>,
    pub description: String,
    pub kind: Kind,
    pub members: IndexMap<String, Member>,
    /// Groups of members of which exactly one is set.
    pub choices: Vec<Vec<String>>,
    pub values: Vec<String>,
    /// Values that it has today, in an enum that may grow.
    pub open_values: Vec<String>,
    pub examples: Vec<Json>,
    pub format: String,
    pub pattern: Option<String>,
    /// Limits, by the name of the spec's option.
    pub bounds: Vec<(&'static str, f64)>,
    pub unique: bool,
    /// The member by which a list's objects are told apart.
    pub key: Option<String>,
    /// Kubernetes records one owner for all of it.
    pub atomic: bool,
    /// The rules in CEL that compare it with its old value.
    pub transitions: Vec<String>,
    /// It refuses members that it does not list.
    pub closed: bool,
    /// What was lost in reading it.
    pub note: Option<String>,
}

#[derive(Clone, Debug, Default)]
pub struct Member {
    pub shape: ShapeId,
    pub description: String,
    pub default: Option<Json>,
    pub required: bool,
    pub read_only: bool,
    pub write_only: bool,
    pub immutable: bool,
    /// It keeps any value that it has, but may be added and removed.
    pub keeps_value: bool,
    /// It can be neither added nor removed.
    pub keeps_presence: bool,
    pub secret: bool,
    pub nullable: bool,
    pub deprecated: bool,
}

impl Index<ShapeId> for Api {
    type Output = Shape;

    fn index(&self, id: ShapeId) -> &Shape {
        &self.shapes[id.0]
    }
}

impl Api {
    /// Any text, for a parameter that the description does not declare.
    pub fn text(&self) -> Member {
        Member { shape: ShapeId::TEXT, ..Member::default() }
    }

    /// The shape, if it is an object with members.
    pub fn object(&self, id: Option<ShapeId>) -> Option<ShapeId> {
        id.filter(|id| self[*id].kind == Kind::Object)
    }

    /// The shape of its elements, if it is a list of objects with members.
    pub fn objects(&self, id: ShapeId) -> Option<ShapeId> {
        let Kind::List(element) = self[id].kind else { return None };
        self.object(Some(element))
    }

    /// How many members two objects have in common.
    pub fn overlap(&self, one: ShapeId, other: ShapeId) -> usize {
        self[one].members.keys().filter(|key| self[other].members.contains_key(*key)).count()
    }

    /// The member at a dotted path, which `[0]` leads through a list.
    pub fn member(&self, object: ShapeId, path: &str) -> Option<&Member> {
        if let Some((list, rest)) = path.split_once("[0].") {
            return self.member(self.objects(self.member(object, list)?.shape)?, rest);
        }
        match path.split_once('.') {
            Some((first, rest)) => self.member(self[object].members.get(first)?.shape, rest),
            None => self[object].members.get(path),
        }
    }

    /// Those of the paths at which the object has text.
    pub fn texts<'p>(&self, object: ShapeId, paths: &[&'p str]) -> Vec<&'p str> {
        let is_text = |path: &&str| self.member(object, path).is_some_and(|found| self[found.shape].kind == Kind::Text);
        paths.iter().copied().filter(is_text).collect()
    }

    /// Whether two shapes are one, or are objects with the same members.
    pub fn same(&self, one: ShapeId, other: ShapeId) -> bool {
        let (ours, theirs) = (&self[one].members, &self[other].members);
        one == other
            || (ours.len() > 1 && ours.len() == theirs.len() && ours.keys().all(|key| theirs.contains_key(key)))
    }
}
